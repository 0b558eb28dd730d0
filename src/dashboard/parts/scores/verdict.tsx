import type { Measure } from '../../words.js';
import type { Scores } from './scores.js';
import { otherVerdictsText, verdictText } from './verdict-text.js';

export const Verdict = ({ scores, measure }: { scores: Scores; measure: Measure }) => (
  <p class="verdict">
    {verdictText(scores, measure)} <span class="aside">{otherVerdictsText(scores, measure)}</span>
  </p>
);

import { counted } from '../../../common/format.js';
import { FIVE_MEASURES, MEANINGS, MEASURES, sizeNoun, rankText, type Measure } from '../../words.js';
import { RangeBar, rangeText } from './range-bar.js';
import { whyUnranked, type Score, type Scores } from './scores.js';

function Figures({ measure, score }: { measure: Measure; score: Score }) {
  if (score.adjustedPercentile === null) return <small>{whyUnranked(score)}</small>;
  return (
    <>
      <span class="with-bar">
        <b>{rankText(score.adjustedPercentile)}</b>
        <RangeBar {...score} />
      </span>
      <small>
        {score.adjustedLow !== null && `Likely ${rangeText(score)} · `}raw {rankText(score.percentile)} ·{' '}
        {counted(score.size, sizeNoun(measure))}
      </small>
    </>
  );
}

export const ScoreList = ({ scores }: { scores: Scores }) => (
  <section aria-label="Scores">
    <h2>Five kinds of surprise</h2>
    <dl class="scores">
      {FIVE_MEASURES.map((measure) => (
        <div>
          <dt>
            {MEASURES[measure]}
            <small>{MEANINGS[measure]}</small>
          </dt>
          <dd>
            <Figures measure={measure} score={scores[measure]} />
          </dd>
        </div>
      ))}
    </dl>
    <p class="note">
      Percentiles, where 50 is typical, among papers of the same year with about as many keywords, journals or
      venues. The bar is the likely range, a 90% interval. The raw figure is among all papers of the year.
    </p>
  </section>
);

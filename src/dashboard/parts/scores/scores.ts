import type { Name } from '../../api.js';
import { FIVE_MEASURES, type Measure } from '../../words.js';
import type { Rank } from './range-bar.js';

export const SCORES_FRAGMENT = `fragment Scores on PaperNovelty {
${FIVE_MEASURES.map((measure) => `  ${measure}: ${measure.toLowerCase()} { ...Score }`).join('\n')}
}

fragment Score on Novelty {
  score percentile adjustedPercentile adjustedLow adjustedHigh size unscoredMessage
  explanation { mostDistantPair { from { name } to { name } } }
}`;

export interface Score extends Rank {
  score: number | null;
  percentile: number | null;
  size: number;
  unscoredMessage: string | null;
  explanation: { mostDistantPair: { from: Name; to: Name } | null } | null;
}

export type Scores = Record<Measure, Score>;

export const whyUnranked = ({ unscoredMessage }: Score): string =>
  unscoredMessage ?? 'Under 20 papers of its year are scored, too few to rank it among.';

/** Of content and context, the one by which a work is more surely surprising. */
export const leadingMeasure = ({ CONTENT, CONTEXT }: Scores): Measure =>
  (CONTEXT.adjustedLow ?? CONTEXT.adjustedPercentile ?? -1) >
  (CONTENT.adjustedLow ?? CONTENT.adjustedPercentile ?? -1)
    ? 'CONTEXT'
    : 'CONTENT';

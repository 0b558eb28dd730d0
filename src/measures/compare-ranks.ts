import { orNull } from '../common/or-null.js';
import { indexes } from '../corpus/columns/lists.js';
import { spearman } from '../statistics/ranks.js';
import { areCompatible } from './calibration.js';
import type { RankedScores } from './ranked-scores.js';

const TOP_DECILE = 90;
/** More papers than this would not change a figure's printed digits, so an even sample stands for them. */
const MOST_PAPERS = 1_000_000;

export type AdjustedRanks = Pick<RankedScores, 'percentiles' | 'intervals'>;

/** Figures are null where the papers cannot give them. */
export interface RankAgreement {
  /** The papers that both sides rank. */
  paperCount: number;
  /** Spearman's, of their adjusted percentiles. */
  correlation: number | null;
  /** Of the first side's most novel tenth, the share that is in the other's too. */
  topDecileKept: number | null;
  /** How often the two differ by no more than their intervals allow: 0.9 for honest ones, if the sides are independent. */
  intervalCoverage: number | null;
}

const rankOf = ({ percentiles, intervals }: AdjustedRanks, paper: number) => ({
  ADJUSTED: percentiles.ADJUSTED[paper],
  adjustedLow: intervals?.low[paper] ?? NaN,
  adjustedHigh: intervals?.high[paper] ?? NaN,
});

/** How far two models' ranks by one measure agree on the papers from `start` up to `end`. */
export function compareRanks(
  a: AdjustedRanks,
  b: AdjustedRanks,
  { start, end }: { start: number; end: number },
): RankAgreement {
  const [ofA, ofB] = [a.percentiles.ADJUSTED, b.percentiles.ADJUSTED];
  const ranked = indexes(end)
    .subarray(start)
    .filter((paper) => ofA[paper] >= 0 && ofB[paper] >= 0);
  const step = Math.ceil(ranked.length / MOST_PAPERS);
  const papers = ranked.filter((_, at) => at % step === 0);
  const shareOf = (some: Int32Array, holds: (paper: number) => boolean) =>
    orNull(some.filter(holds).length / some.length);
  const [xs, ys] = [ofA, ofB].map((ranks) => new Float64Array(papers).map((paper) => ranks[paper]));
  return {
    paperCount: ranked.length,
    correlation: orNull(spearman(xs, ys)),
    topDecileKept: shareOf(
      papers.filter((paper) => ofA[paper] >= TOP_DECILE),
      (paper) => ofB[paper] >= TOP_DECILE,
    ),
    intervalCoverage: a.intervals
      ? shareOf(papers, (paper) => areCompatible(rankOf(a, paper), rankOf(b, paper)))
      : null,
  };
}

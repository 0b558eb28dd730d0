import { SMALLEST_COHORT } from '../common/smallest-cohort.js';
import { lowerBound } from '../common/lower-bound.js';
import { percentileIn, peersBySize } from '../statistics/ranks.js';
import { columnsOfScores, type Score, type ScoreColumns } from './score.js';

/** Which percentile stands for a paper's novelty: the raw one, the adjusted one, or that of its size alone. */
export type Ranking = 'RAW' | 'ADJUSTED' | 'SIZE';

/** Percentiles are NaN for a missing score, and where the cohort is too small. */
export interface Ranks extends Record<Ranking, number> {
  cohortSize: number;
  adjustedCohortSize: number;
  /** The ends of the adjusted percentile's 90% interval. NaN where there is none. */
  adjustedLow: number;
  adjustedHigh: number;
}

export type Ranker = (score: Score) => Ranks;

const unranked = (cohortSize: number): Ranks => ({
  RAW: NaN,
  ADJUSTED: NaN,
  SIZE: NaN,
  cohortSize,
  adjustedCohortSize: 0,
  adjustedLow: NaN,
  adjustedHigh: NaN,
});

/** The standard normal's 95th percentile. */
const Z_90 = 1.645;

/**
 * A score without a margin is 0 by definition, as for a team that stays in its only venue. Its rank is half the share
 * of such papers, so it is as unsure as that share. The result is a whole number of half ranks, like any percentile.
 */
function slackOfZeros(peers: Float64Array): number {
  const zeros = lowerBound(peers, Number.MIN_VALUE) - lowerBound(peers, 0);
  return (50 * Math.ceil(Z_90 * Math.sqrt(zeros * (1 - zeros / peers.length)))) / peers.length;
}

/** Ranks any score against the scored ones among the papers from `start` up to `end`. */
export function rankerAmong(columns: ScoreColumns, { start, end }: { start: number; end: number }): Ranker {
  const sign = columns.lowerIsMoreNovel ? -1 : 1;
  const scores = columns.scores.subarray(start, end);
  const isScored = (_: number, at: number) => !Number.isNaN(scores[at]);
  const novelties = scores.filter(isScored).map((score) => sign * score);
  const cohortSize = novelties.length;
  if (cohortSize < SMALLEST_COHORT) return () => unranked(cohortSize);
  const sizes = columns.sizes.subarray(start, end).filter(isScored);
  const peersOf = peersBySize(
    columns.adjusted?.scores.subarray(start, end).filter(isScored) ?? novelties,
    columns.adjusted?.sizes.subarray(start, end).filter(isScored) ?? sizes,
  );
  novelties.sort();
  sizes.sort();
  const sizePercentiles: number[] = [];
  return ({ score, size, adjusted, margin = NaN }) => {
    if (score === null) return unranked(cohortSize);
    if (columns.adjusted && !adjusted)
      throw new Error('This measure can be ranked only as a RankingScorer gives it.');
    // Adjusted values are stored in single precision, and a draft must tie with a paper that is just like it.
    const value = adjusted ? Math.fround(adjusted.score) : sign * score;
    const peers = peersOf(adjusted?.size ?? size);
    const slack = margin === 0 ? slackOfZeros(peers) : 0;
    const end = (side: number) =>
      margin >= 0
        ? Math.min(100, Math.max(0, percentileIn(peers, value + side * Math.fround(margin)) + side * slack))
        : NaN;
    return {
      RAW: percentileIn(novelties, sign * score),
      ADJUSTED: percentileIn(peers, value),
      SIZE: (sizePercentiles[size] ??= percentileIn(sizes, size)),
      cohortSize,
      adjustedCohortSize: peers.length,
      adjustedLow: end(-1),
      adjustedHigh: end(1),
    };
  };
}

/** Ranks any score against these, which are of one measure. */
export const rankerOfScores = (scores: Score[]): Ranker =>
  rankerAmong(columnsOfScores(scores), { start: 0, end: scores.length });

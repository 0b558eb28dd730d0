import { orNull } from '../common/or-null.js';
import type { Ranks } from './ranker.js';
import type { Score, UnscoredReason } from './score.js';

/** A score with its ranks, as the API and the exports give it. */
export interface Novelty {
  score: number | null;
  size: number;
  unscoredReason: UnscoredReason | null;
  percentile: number | null;
  adjustedPercentile: number | null;
  adjustedLow: number | null;
  adjustedHigh: number | null;
  sizePercentile: number | null;
  cohortSize: number | null;
  adjustedCohortSize: number | null;
  unrankedReason: 'SMALL_COHORT' | null;
}

/** A ranker runs for every paper of a corpus, so it marks a missing rank with NaN. This is where that becomes null. */
export function noveltyOf({ score, size, unscoredReason }: Score, ranks: Ranks | null): Novelty {
  const cohort = score === null ? null : ranks;
  const ranked = cohort && !Number.isNaN(cohort.RAW) ? cohort : null;
  return {
    score,
    size,
    unscoredReason,
    percentile: ranked && ranked.RAW,
    adjustedPercentile: ranked && orNull(ranked.ADJUSTED),
    adjustedLow: ranked && orNull(ranked.adjustedLow),
    adjustedHigh: ranked && orNull(ranked.adjustedHigh),
    sizePercentile: ranked && orNull(ranked.SIZE),
    cohortSize: cohort && cohort.cohortSize,
    adjustedCohortSize: ranked && ranked.adjustedCohortSize,
    unrankedReason: cohort && !ranked ? 'SMALL_COHORT' : null,
  };
}

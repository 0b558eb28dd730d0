import { orNull } from '../common/or-null.js';
import type { Ranks } from './ranker.js';
import type { Score, UnscoredReason } from './score.js';

/**
 * A score with its ranks, as the API and the exports give it. A ranker runs for every paper of a corpus, so it marks a
 * missing rank with NaN. This is where that becomes null.
 */
export class Novelty {
  readonly score: number | null;
  readonly size: number;
  readonly unscoredReason: UnscoredReason | null;
  readonly cohortSize: number | null;
  readonly unrankedReason: 'SMALL_COHORT' | null;
  private readonly ranks: Ranks | null;

  constructor({ score, size, unscoredReason }: Score, ranks: Ranks | null) {
    const cohort = score === null ? null : ranks;
    this.score = score;
    this.size = size;
    this.unscoredReason = unscoredReason;
    this.ranks = cohort && !Number.isNaN(cohort.RAW) ? cohort : null;
    this.cohortSize = cohort && cohort.cohortSize;
    this.unrankedReason = cohort && !this.ranks ? 'SMALL_COHORT' : null;
  }

  get percentile(): number | null {
    return this.ranks && this.ranks.RAW;
  }

  get adjustedPercentile(): number | null {
    return this.ranks && orNull(this.ranks.ADJUSTED);
  }

  get adjustedLow(): number | null {
    return this.ranks && orNull(this.ranks.adjustedLow);
  }

  get adjustedHigh(): number | null {
    return this.ranks && orNull(this.ranks.adjustedHigh);
  }

  get sizePercentile(): number | null {
    return this.ranks && orNull(this.ranks.SIZE);
  }

  get adjustedCohortSize(): number | null {
    return this.ranks && this.ranks.adjustedCohortSize;
  }
}

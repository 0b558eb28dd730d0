import type { Measure } from '../../measures/measure.js';
import { Bins } from '../../statistics/bins.js';
import { figures } from '../../statistics/figures.js';
import { meanInterval, wilsonInterval } from '../../statistics/intervals.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { outcomeRanks, type OutcomeRanks } from '../ranks/outcome-ranks.js';
import { scoresOf, type CorpusView } from '../model/view.js';
import type { Question } from './requirements.js';

/** One measure and the outcome, for every paper, as a question ranks them. */
export interface RankColumns {
  percentiles: Float32Array;
  sizes: Uint16Array;
  outcome: OutcomeRanks;
}

export const rankColumnsOf = (view: CorpusView, measure: Measure, question: Question): RankColumns => ({
  percentiles: noveltyRanks(view, measure, question),
  sizes: scoresOf(view, measure).sizes,
  outcome: outcomeRanks(view, question),
});

/** Where each sum lies among those of one bin. */
const PAPERS = 0;
const PERCENTILES = 1;
const SQUARES = 2;
const SIZES = 3;
const JUDGED = 4;
const HITS = 5;
const OUTCOME_PERCENTILES = 6;
const SUMS_OF_A_BIN = 7;

/** Sums over the ranked papers of one bin. */
export class Tally {
  constructor(readonly sums: Float64Array = new Float64Array(SUMS_OF_A_BIN)) {}

  get paperCount(): number {
    return this.sums[PAPERS];
  }

  get judgedCount(): number {
    return this.sums[JUDGED];
  }

  get hitCount(): number {
    return this.sums[HITS];
  }

  get meanOutcomePercentile(): number {
    return this.sums[OUTCOME_PERCENTILES] / this.judgedCount;
  }

  get meanSize(): number {
    return this.sums[SIZES] / this.paperCount;
  }

  get meanPercentile(): number {
    return this.sums[PERCENTILES] / this.paperCount;
  }

  get hitRate(): number {
    return this.hitCount / this.judgedCount;
  }

  get variance(): number {
    const squares = Math.max(0, this.sums[SQUARES] - this.sums[PERCENTILES] * this.meanPercentile);
    return this.paperCount < 2 ? NaN : squares / (this.paperCount - 1);
  }

  novelty() {
    const { paperCount, meanPercentile, meanSize } = this;
    const standardDeviation = Math.sqrt(this.variance);
    const standardError = standardDeviation / Math.sqrt(paperCount);
    const { low, high } = meanInterval(meanPercentile, standardError, paperCount);
    return figures({
      meanPercentile,
      standardDeviation,
      standardError,
      meanPercentileLow: Math.max(0, low),
      meanPercentileHigh: Math.min(100, high),
      meanSize,
    });
  }

  hits(baseRate: number) {
    const { paperCount, judgedCount, hitCount, hitRate } = this;
    const { low: hitRateLow, high: hitRateHigh } = wilsonInterval(hitCount, judgedCount);
    return { paperCount, judgedCount, hitCount, ...figures({ hitRate, hitRateLow, hitRateHigh, baseRate }) };
  }
}

export function total(tallies: Tally[]): Tally {
  const all = new Tally();
  for (const { sums } of tallies) sums.forEach((sum, at) => (all.sums[at] += sum));
  return all;
}

/** Papers go by their bin on each axis, with the first axis changing slowest. */
export interface Binning {
  bins: Bins;
  axes: Float32Array[];
}

/** The one scan behind every aggregate. Each paper must have a percentile, and a place on each axis. */
export function tallyBins(
  { percentiles, sizes, outcome }: RankColumns,
  papers: Int32Array,
  { bins, axes }: Binning,
): Tally[] {
  const { percentiles: outcomePercentiles, percentsBeaten, hitCut, judgedEnd } = outcome;
  const cellCount = bins.count ** axes.length;
  const sums = new Float64Array(cellCount * SUMS_OF_A_BIN);
  for (let at = 0; at < papers.length; at++) {
    const paper = papers[at];
    let cell = 0;
    for (let axis = 0; axis < axes.length; axis++) cell = cell * bins.count + bins.of(axes[axis][paper]);
    const first = cell * SUMS_OF_A_BIN;
    const percentile = percentiles[paper];
    const beaten = percentsBeaten[paper];
    sums[first + PAPERS]++;
    sums[first + PERCENTILES] += percentile;
    sums[first + SQUARES] += percentile * percentile;
    sums[first + SIZES] += sizes[paper];
    if (paper >= judgedEnd || Number.isNaN(beaten)) continue;
    sums[first + JUDGED]++;
    sums[first + HITS] += +(beaten > hitCut);
    sums[first + OUTCOME_PERCENTILES] += outcomePercentiles[paper];
  }
  return Array.from(
    { length: cellCount },
    (_, cell) => new Tally(sums.subarray(cell * SUMS_OF_A_BIN, (cell + 1) * SUMS_OF_A_BIN)),
  );
}

const ONE_BIN: Binning = { bins: new Bins(1), axes: [] };

export const tallyAll = (columns: RankColumns, papers: Int32Array): Tally =>
  tallyBins(columns, papers, ONE_BIN)[0];

import type { Measure } from '../../measures/measure.js';
import { Bins } from '../../statistics/bins.js';
import { meanInterval, wilsonInterval } from '../../statistics/intervals.js';
import { noveltyRanks } from '../cohort-ranks.js';
import { outcomeRanks, type OutcomeRanks } from '../outcome-ranks.js';
import { scoresOf, type CorpusView } from '../view.js';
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

/** Sums over the ranked papers of one bin. Its figures are NaN where there are too few to give them. */
export class Tally {
  paperCount = 0;
  judgedCount = 0;
  hitCount = 0;
  percentileSum = 0;
  squareSum = 0;
  sizeSum = 0;
  outcomePercentileSum = 0;

  /** Takes in another's papers. */
  merge(other: Tally): this {
    this.paperCount += other.paperCount;
    this.judgedCount += other.judgedCount;
    this.hitCount += other.hitCount;
    this.percentileSum += other.percentileSum;
    this.squareSum += other.squareSum;
    this.sizeSum += other.sizeSum;
    this.outcomePercentileSum += other.outcomePercentileSum;
    return this;
  }

  get meanSize(): number {
    return this.sizeSum / this.paperCount;
  }

  get meanPercentile(): number {
    return this.percentileSum / this.paperCount;
  }

  get hitRate(): number {
    return this.hitCount / this.judgedCount;
  }

  novelty() {
    const { paperCount, meanPercentile, meanSize } = this;
    const squares = Math.max(0, this.squareSum - this.percentileSum * meanPercentile);
    const standardDeviation = paperCount < 2 ? NaN : Math.sqrt(squares / (paperCount - 1));
    const standardError = standardDeviation / Math.sqrt(paperCount);
    const { low, high } = meanInterval(meanPercentile, standardError, paperCount);
    return {
      meanPercentile,
      standardDeviation,
      standardError,
      meanPercentileLow: Math.max(0, low),
      meanPercentileHigh: Math.min(100, high),
      meanSize,
    };
  }

  hits(baseRate: number) {
    const { paperCount, judgedCount, hitCount, hitRate } = this;
    const { low: hitRateLow, high: hitRateHigh } = wilsonInterval(hitCount, judgedCount);
    return { paperCount, judgedCount, hitCount, hitRate, hitRateLow, hitRateHigh, baseRate };
  }
}

export const total = (tallies: Tally[]): Tally =>
  tallies.reduce((sum, tally) => sum.merge(tally), new Tally());

/** Papers go by their bin on each axis, with the first axis changing slowest. */
export interface Binning {
  bins: Bins;
  axes: Float32Array[];
}

/**
 * The one scan behind every aggregate. A paper that lacks a percentile or a place on an axis is in no tally: it is
 * written to `passedOver`, if that is given, so that only such papers need a second look for their reasons.
 */
export function tallyBins(
  { percentiles, sizes, outcome }: RankColumns,
  papers: Int32Array,
  { bins, axes }: Binning,
  passedOver?: Int32Array,
): Tally[] {
  const { percentiles: outcomePercentiles, percentsBeaten, hitCut, judgedEnd } = outcome;
  const tallies = [];
  for (let cell = 0; cell < bins.count ** axes.length; cell++) tallies.push(new Tally());
  let passedCount = 0;
  for (let at = 0; at < papers.length; at++) {
    const paper = papers[at];
    const percentile = percentiles[paper];
    let cell = Number.isNaN(percentile) ? -1 : 0;
    for (let axis = 0; axis < axes.length && cell >= 0; axis++) {
      const place = axes[axis][paper];
      cell = Number.isNaN(place) ? -1 : cell * bins.count + bins.of(place);
    }
    if (cell < 0) {
      if (passedOver) passedOver[passedCount++] = paper;
      continue;
    }
    const tally = tallies[cell];
    tally.paperCount++;
    tally.percentileSum += percentile;
    tally.squareSum += percentile * percentile;
    tally.sizeSum += sizes[paper];
    if (paper >= judgedEnd || Number.isNaN(percentsBeaten[paper])) continue;
    tally.judgedCount++;
    tally.hitCount += Number(percentsBeaten[paper] > hitCut);
    tally.outcomePercentileSum += outcomePercentiles[paper];
  }
  return tallies;
}

const ONE_BIN: Binning = { bins: new Bins(1), axes: [] };

export const tallyAll = (columns: RankColumns, papers: Int32Array): Tally =>
  tallyBins(columns, papers, ONE_BIN)[0];

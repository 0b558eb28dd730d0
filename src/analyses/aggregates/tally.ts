import { UserError } from '../../common/errors.js';
import { citationRanksBy, hitJudge } from '../../measures/citations.js';
import type { Cohort } from '../../measures/cohorts.js';
import type { Measure } from '../../measures/measure.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { meanInterval, wilsonInterval } from '../../statistics/intervals.js';
import type { PaperFilter } from '../filter.js';
import { scoresOf, type CorpusView } from '../view.js';

/** What every aggregate of novelty and hits is asked. */
export interface Question {
  filter?: PaperFilter | null;
  ranking: Ranking;
  cohort: Cohort;
  hitPercentile: number;
}

/** One measure and the citations, for every paper, as a question ranks them. */
export interface Columns {
  percentiles: Float32Array;
  sizes: Uint16Array;
  citationPercentiles: Float64Array;
  isHit: (paper: number) => boolean | null;
}

export function hitsAbove({ dataset }: CorpusView, hitPercentile: number, cohort: Cohort): Columns['isHit'] {
  if (hitPercentile >= 50 && hitPercentile < 100) return hitJudge(dataset, hitPercentile, cohort);
  throw new UserError(
    `\`hitPercentile\` must be at least 50 and below 100, not ${hitPercentile}. For the top 1%, give 99.`,
  );
}

export function columnsOf(view: CorpusView, measure: Measure, question: Question): Columns {
  const { ranking, cohort, hitPercentile } = question;
  const { percentiles, sizes } = scoresOf(view, measure, cohort);
  return {
    percentiles: percentiles[ranking],
    sizes,
    citationPercentiles: citationRanksBy[cohort](view.dataset).percentiles,
    isHit: hitsAbove(view, hitPercentile, cohort),
  };
}

/** Running sums over the ranked papers of one bin. Its figures are NaN where there are too few to give them. */
export class Tally {
  paperCount = 0;
  judgedCount = 0;
  hitCount = 0;
  private percentileSum = 0;
  private squareSum = 0;
  private sizeSum = 0;
  private citationPercentileSum = 0;

  constructor(private readonly columns: Columns) {}

  add(paper: number): void {
    const { percentiles, sizes, citationPercentiles, isHit } = this.columns;
    this.paperCount++;
    this.percentileSum += percentiles[paper];
    this.squareSum += percentiles[paper] * percentiles[paper];
    this.sizeSum += sizes[paper];
    const hit = isHit(paper);
    if (hit === null) return;
    this.judgedCount++;
    this.hitCount += Number(hit);
    this.citationPercentileSum += citationPercentiles[paper];
  }

  get meanSize(): number {
    return this.sizeSum / this.paperCount;
  }

  get meanPercentile(): number {
    return this.percentileSum / this.paperCount;
  }

  get meanCitationPercentile(): number {
    return this.citationPercentileSum / this.judgedCount;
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
    const { paperCount, judgedCount, hitCount } = this;
    const { low: hitRateLow, high: hitRateHigh } = wilsonInterval(hitCount, judgedCount);
    return {
      paperCount,
      judgedCount,
      hitCount,
      hitRate: hitCount / judgedCount,
      hitRateLow,
      hitRateHigh,
      baseRate,
    };
  }
}

export function tallyBins(
  columns: Columns,
  papers: Int32Array,
  binCount: number,
  binOf: (paper: number) => number,
): Tally[] {
  const tallies = Array.from({ length: binCount }, () => new Tally(columns));
  for (let at = 0; at < papers.length; at++) tallies[binOf(papers[at])].add(papers[at]);
  return tallies;
}

export const tallyAll = (columns: Columns, papers: Int32Array): Tally =>
  tallyBins(columns, papers, 1, () => 0)[0];

export const baseRateOf = (tallies: Tally[]): number =>
  tallies.reduce((sum, { hitCount }) => sum + hitCount, 0) /
  tallies.reduce((sum, { judgedCount }) => sum + judgedCount, 0);

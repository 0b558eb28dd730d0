import { lowerBound } from '../common/lower-bound.js';
import { yearRange, type Dataset } from '../corpus/dataset.js';
import { listAt, listCount } from '../corpus/lists.js';
import { percentileIn, sizeAdjustedRanker, SMALLEST_COHORT } from '../statistics/ranks.js';
import { cohortsBy, type Cohort } from './cohorts.js';
import type { ScoreColumns } from './score.js';

/** Which percentile stands for a paper's novelty: the raw one, the adjusted one, or that of its size alone. */
export type Ranking = 'RAW' | 'ADJUSTED' | 'SIZE';

/** A row for each year and size that has scored papers, in order of both. */
interface CohortTable {
  years: Int32Array;
  sizes: Int32Array;
  /** How many papers of the year are scored. */
  cohortSizes: Int32Array;
  /** How many scores the adjusted percentiles of that size were taken among. */
  adjustedCohortSizes: Int32Array;
}

export interface RankedScores extends ScoreColumns {
  /** NaN where a paper is unscored, or its cohort is too small. In single precision: `ranksAt` gives all digits. */
  percentiles: Record<Ranking, Float32Array>;
  cohorts: CohortTable;
  /** The ends of each adjusted percentile's 90% interval, NaN where it is. Only the five measures have them. */
  intervals?: { low: Float32Array; high: Float32Array };
}

export interface Ranks extends Record<Ranking, number> {
  cohortSize: number;
  adjustedCohortSize: number;
  /** The ends of the adjusted percentile's 90% interval. NaN where there is none. */
  adjustedLow: number;
  adjustedHigh: number;
}

/** Ranks any score against the scored ones among `papers`. Percentiles are NaN if those are too few. */
export function rankerAmong(
  { scores, sizes, lowerIsMoreNovel }: ScoreColumns,
  papers: Int32Array,
): (score: number, size: number) => Ranks {
  const sign = lowerIsMoreNovel ? -1 : 1;
  const members = papers.filter((paper) => !Number.isNaN(scores[paper]));
  const cohortSize = members.length;
  if (cohortSize < SMALLEST_COHORT)
    return () => ({
      RAW: NaN,
      ADJUSTED: NaN,
      SIZE: NaN,
      cohortSize,
      adjustedCohortSize: 0,
      adjustedLow: NaN,
      adjustedHigh: NaN,
    });
  const novelties = new Float64Array(members).map((paper) => sign * scores[paper]);
  const memberSizes = members.map((paper) => sizes[paper]);
  const rankAdjusted = sizeAdjustedRanker(novelties, memberSizes);
  novelties.sort();
  memberSizes.sort();
  return (score, size) => {
    const adjusted = rankAdjusted(sign * score, size);
    return {
      RAW: percentileIn(novelties, sign * score),
      ADJUSTED: adjusted.percentile,
      SIZE: percentileIn(memberSizes, size),
      cohortSize,
      adjustedCohortSize: adjusted.cohortSize,
      adjustedLow: NaN,
      adjustedHigh: NaN,
    };
  };
}

/** Ranks scores of works that are not in the corpus against its papers of one year. */
export function rankerOfYear(
  dataset: Dataset,
  columns: ScoreColumns,
  year: number,
): ReturnType<typeof rankerAmong> {
  const { start, end } = yearRange(dataset, year);
  return rankerAmong(columns, cohortsBy.YEAR(dataset).members.items.subarray(start, end));
}

export function rankScores(dataset: Dataset, columns: ScoreColumns, cohort: Cohort = 'YEAR'): RankedScores {
  const { scores, sizes } = columns;
  const { members } = cohortsBy[cohort](dataset);
  const unranked = () => new Float32Array(scores.length).fill(NaN);
  const percentiles = { RAW: unranked(), ADJUSTED: unranked(), SIZE: unranked() };
  const rows: number[][] = [];
  for (let index = 0; index < listCount(members); index++) {
    const papers = listAt(members, index);
    const rank = rankerAmong(columns, papers);
    const ranksOfSize = new Map<number, Ranks>();
    for (const paper of papers) {
      if (Number.isNaN(scores[paper])) continue;
      const ranks = rank(scores[paper], sizes[paper]);
      percentiles.RAW[paper] = ranks.RAW;
      percentiles.ADJUSTED[paper] = ranks.ADJUSTED;
      percentiles.SIZE[paper] = ranks.SIZE;
      ranksOfSize.set(sizes[paper], ranks);
    }
    for (const [size, ranks] of [...ranksOfSize].sort(([a], [b]) => a - b))
      rows.push([dataset.years[papers[0]], size, ranks.cohortSize, ranks.adjustedCohortSize]);
  }
  const column = (at: number) => Int32Array.from(rows, (row) => row[at]);
  const cohorts = {
    years: column(0),
    sizes: column(1),
    cohortSizes: column(2),
    adjustedCohortSizes: column(3),
  };
  return { ...columns, percentiles, cohorts };
}

/** A percentile is a whole number of half ranks, so the digits that single precision dropped can be restored. */
const exactPercentile = (stored: number, cohortSize: number): number =>
  (50 * Math.round((stored * cohortSize) / 50)) / cohortSize;

/** A stored paper's ranks within its year. */
export function ranksAt(dataset: Dataset, ranked: RankedScores, paper: number): Ranks {
  const { cohorts, percentiles } = ranked;
  const { start, end } = yearRange(cohorts, dataset.years[paper]);
  const row = lowerBound(cohorts.sizes, ranked.sizes[paper], start, end);
  const cohortSize = start < end ? cohorts.cohortSizes[start] : 0;
  const adjustedCohortSize = Number.isNaN(ranked.scores[paper]) ? 0 : cohorts.adjustedCohortSizes[row];
  return {
    RAW: exactPercentile(percentiles.RAW[paper], cohortSize),
    ADJUSTED: exactPercentile(percentiles.ADJUSTED[paper], adjustedCohortSize),
    SIZE: exactPercentile(percentiles.SIZE[paper], cohortSize),
    cohortSize,
    adjustedCohortSize,
    adjustedLow: ranked.intervals?.low[paper] ?? NaN,
    adjustedHigh: ranked.intervals?.high[paper] ?? NaN,
  };
}

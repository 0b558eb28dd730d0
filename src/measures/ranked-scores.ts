import { yearRange, type Dataset } from '../corpus/dataset.js';
import { listAt, listCount } from '../corpus/lists.js';
import { percentileIn, sizeAdjustedRanker, SMALLEST_COHORT } from '../statistics/ranks.js';
import { cohortsBy, type Cohort } from './cohorts.js';
import type { ScoreColumns } from './score.js';

/** Which percentile stands for a paper's novelty: the raw one, the adjusted one, or that of its size alone. */
export type Ranking = 'RAW' | 'ADJUSTED' | 'SIZE';

export interface RankedScores extends ScoreColumns {
  /** NaN where a paper is unscored, or its cohort is too small. */
  percentiles: Record<Ranking, Float64Array>;
  /** For each cohort, how many of its papers are scored. */
  cohortSizes: Int32Array;
  /** For each paper, how many scores its adjusted percentile was taken among. */
  adjustedCohortSizes: Int32Array;
}

export interface Ranks extends Record<Ranking, number> {
  cohortSize: number;
  adjustedCohortSize: number;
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
    return () => ({ RAW: NaN, ADJUSTED: NaN, SIZE: NaN, cohortSize, adjustedCohortSize: 0 });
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
  const unranked = () => new Float64Array(scores.length).fill(NaN);
  const percentiles = { RAW: unranked(), ADJUSTED: unranked(), SIZE: unranked() };
  const cohortSizes = new Int32Array(listCount(members));
  const adjustedCohortSizes = new Int32Array(scores.length);
  for (let index = 0; index < cohortSizes.length; index++) {
    const rank = rankerAmong(columns, listAt(members, index));
    for (const paper of listAt(members, index)) {
      if (Number.isNaN(scores[paper])) continue;
      const ranks = rank(scores[paper], sizes[paper]);
      percentiles.RAW[paper] = ranks.RAW;
      percentiles.ADJUSTED[paper] = ranks.ADJUSTED;
      percentiles.SIZE[paper] = ranks.SIZE;
      adjustedCohortSizes[paper] = ranks.adjustedCohortSize;
      cohortSizes[index] = ranks.cohortSize;
    }
  }
  return { ...columns, percentiles, cohortSizes, adjustedCohortSizes };
}

/** A stored paper's ranks within its year. */
export const ranksAt = (dataset: Dataset, ranked: RankedScores, paper: number): Ranks => ({
  RAW: ranked.percentiles.RAW[paper],
  ADJUSTED: ranked.percentiles.ADJUSTED[paper],
  SIZE: ranked.percentiles.SIZE[paper],
  cohortSize: ranked.cohortSizes[cohortsBy.YEAR(dataset).ofPaper[paper]],
  adjustedCohortSize: ranked.adjustedCohortSizes[paper],
});

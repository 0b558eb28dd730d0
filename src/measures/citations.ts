import { derived } from '../common/derived.js';
import type { Dataset } from '../corpus/dataset.js';
import { listAt, listCount, NONE } from '../corpus/lists.js';
import { percentileIn, quantileOfSorted, SMALLEST_COHORT } from '../statistics/ranks.js';
import { cohortsBy, type Cohort } from './cohorts.js';

export const HIT_PERCENTILE = 90;
export const SUPER_HIT_PERCENTILE = 99;

export interface CitationRanks {
  /** For each paper; NaN where its count is unknown or too few in its cohort have one. */
  percentiles: Float64Array;
  /** For each cohort, its known counts in ascending order. */
  sortedCounts: Int32Array[];
}

const rankCitations = (cohort: Cohort) =>
  derived((dataset: Dataset): CitationRanks => {
    const { citationCounts } = dataset;
    const { members, ofPaper } = cohortsBy[cohort](dataset);
    const sortedCounts = Array.from({ length: listCount(members) }, (_, index) => {
      const counts = listAt(members, index)
        .map((paper) => citationCounts[paper])
        .sort();
      return counts.subarray(counts.lastIndexOf(NONE) + 1);
    });
    const percentiles = new Float64Array(citationCounts).map((count, paper) => {
      const sorted = sortedCounts[ofPaper[paper]];
      return count === NONE || sorted.length < SMALLEST_COHORT ? NaN : percentileIn(sorted, count);
    });
    return { percentiles, sortedCounts };
  });

export const citationRanksBy: Record<Cohort, (dataset: Dataset) => CitationRanks> = {
  YEAR: rankCitations('YEAR'),
  YEAR_AND_TYPE: rankCitations('YEAR_AND_TYPE'),
};

/** Tells whether a paper is cited strictly more than that percentile of its cohort; null where it has no rank. */
export function hitJudge(
  dataset: Dataset,
  hitPercentile = HIT_PERCENTILE,
  cohort: Cohort = 'YEAR',
): (paper: number) => boolean | null {
  const { percentiles, sortedCounts } = citationRanksBy[cohort](dataset);
  const { ofPaper } = cohortsBy[cohort](dataset);
  const cuts = sortedCounts.map((sorted) => quantileOfSorted(sorted, hitPercentile / 100));
  return (paper) =>
    Number.isNaN(percentiles[paper]) ? null : dataset.citationCounts[paper] > cuts[ofPaper[paper]];
}

import { SMALLEST_COHORT } from '../common/smallest-cohort.js';
import { storedIndex } from '../common/derived.js';
import { orNull } from '../common/or-null.js';
import { paperCount, yearRanges, type Dataset, type Period } from '../corpus/dataset.js';
import { NONE } from '../corpus/columns/lists.js';
import { rankInGroups, type GroupRanks } from '../statistics/group-ranks.js';
import { quantileOfSorted, exactPercentile } from '../statistics/ranks.js';
import { wholeYears, type Cohorts } from './cohorts.js';

export const HIT_PERCENTILE = 90;
export const SUPER_HIT_PERCENTILE = 99;

/** Ranks an outcome of each paper, such as its citations, within cohorts. `valuesOf` gives a year's, NaN where unknown. */
export function rankOutcome(
  dataset: Dataset,
  valuesOf: (year: Period) => Float32Array,
  cohorts: Cohorts,
): GroupRanks {
  const percentiles = new Float32Array(paperCount(dataset));
  const percentsBeaten = new Float32Array(paperCount(dataset));
  for (const year of yearRanges(dataset)) {
    const ranks = rankInGroups(valuesOf(year), cohorts(year));
    percentiles.set(ranks.percentiles, year.start);
    percentsBeaten.set(ranks.percentsBeaten, year.start);
  }
  return { percentiles, percentsBeaten };
}

export function citationsOf({ citationCounts }: Dataset, year: { start: number; end: number }): Float32Array {
  const counts = new Float32Array(citationCounts.subarray(year.start, year.end));
  for (let at = 0; at < counts.length; at++) if (counts[at] === NONE) counts[at] = NaN;
  return counts;
}

/** Each paper's rank by citations within its year. */
export const citationRanksOf = storedIndex('citationRanks', (dataset: Dataset) =>
  rankOutcome(dataset, (year) => citationsOf(dataset, year), wholeYears),
);

/** For each year with papers: how many have a known count, and the count that a hit exceeds, or null if they are too few. */
export const citationYearsOf = storedIndex('citationYears', (dataset: Dataset) =>
  yearRanges(dataset).map(({ year, start, end }) => {
    const counts = dataset.citationCounts.slice(start, end).sort();
    const known = counts.subarray(counts.lastIndexOf(NONE) + 1);
    const hitCut = known.length < SMALLEST_COHORT ? null : quantileOfSorted(known, HIT_PERCENTILE / 100);
    return { year, knownCount: known.length, hitCut };
  }),
);

/** How many papers of this one's year have a known count. */
export function citationCohortSize(dataset: Dataset, paper: number): number {
  const ownYear = dataset.years[paper];
  return citationYearsOf(dataset).find(({ year }) => year === ownYear)?.knownCount ?? 0;
}

/** The source's own count. Null where it gives none. */
export const citationCountOf = ({ citationCounts }: Dataset, paper: number): number | null =>
  citationCounts[paper] === NONE ? null : citationCounts[paper];

/** Null where the paper has no rank. */
export function citationPercentile(dataset: Dataset, paper: number): number | null {
  const size = citationCohortSize(dataset, paper);
  return orNull(exactPercentile(citationRanksOf(dataset).percentiles[paper], size));
}

/** Tells whether a paper is cited strictly more than that percentile of its year; null where it has no rank. */
export function hitJudge(
  dataset: Dataset,
  hitPercentile = HIT_PERCENTILE,
): (paper: number) => boolean | null {
  const { percentsBeaten } = citationRanksOf(dataset);
  const cut = Math.fround(hitPercentile);
  return (paper) => (Number.isNaN(percentsBeaten[paper]) ? null : percentsBeaten[paper] > cut);
}

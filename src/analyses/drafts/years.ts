import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
import { derived } from '../../common/derived.js';
import { yearRanges, type Dataset } from '../../corpus/dataset.js';
import { hasModelOf, type CorpusView } from '../model/view.js';

/** The last year of an export is usually partial, which shows as a fall against the years before it. */
const FULL_SHARE = 2 / 3;
const YEARS_COMPARED = 3;

/** The year after the last with papers, whose model has seen them all. */
export const newestYear = ({ dataset }: CorpusView): number => (dataset.years.at(-1) ?? 0) + 1;

const paperCountsByYear = derived(
  (dataset: Dataset) => new Map(yearRanges(dataset).map(({ year, start, end }) => [year, end - start])),
);

function hasFullCohort(view: CorpusView, year: number): boolean {
  const countIn = (counted: number) => paperCountsByYear(view.dataset).get(counted) ?? 0;
  const before = Array.from({ length: YEARS_COMPARED }, (_, age) => countIn(year - 1 - age));
  return (
    countIn(year) >= Math.max(SMALLEST_COHORT, FULL_SHARE * Math.max(...before)) && hasModelOf(view, year)
  );
}

/** The year that a work of `year` is ranked in: its own if that has papers, or else the latest full one before it. */
export function cohortYearFor(view: CorpusView, year: number): number | null {
  const years = [...paperCountsByYear(view.dataset).keys()];
  if (years.includes(year)) return year;
  return years.findLast((earlier) => earlier < year && hasFullCohort(view, earlier)) ?? null;
}

import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
import { yearRanges } from '../../corpus/dataset.js';
import { completeYearsOf } from '../../corpus/quality/complete-years.js';
import { hasModelOf, type CorpusView } from '../model/view.js';

/** The year after the last with papers, whose model has seen them all. */
export const newestYear = ({ dataset }: CorpusView): number => (dataset.years.at(-1) ?? 0) + 1;

/** The year that a work of `year` is ranked in: its own if that has papers, or else the latest full one before it. */
export function cohortYearFor(view: CorpusView, year: number): number | null {
  const periods = yearRanges(view.dataset);
  if (periods.some((period) => period.year === year)) return year;
  const latest = Math.min(year, completeYearsOf(view.dataset).lastCompleteYear);
  const full = periods.findLast(
    (period) =>
      period.year <= latest && period.end - period.start >= SMALLEST_COHORT && hasModelOf(view, period.year),
  );
  return full?.year ?? null;
}

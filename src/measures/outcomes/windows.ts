import { derived } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { completeYearsOf } from '../../corpus/quality/complete-years.js';
import { yearRange, yearRanges, type Dataset } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import type { PaperRange } from '../paper-range.js';
import type { CitationOutcome, OutcomeNullReason } from './outcome.js';

export const LONGEST_WINDOW = 100;

/** Disruption leaves out the paper's own year, whose papers can cite its references without having seen it. */
const yearsSkipped = (outcome: CitationOutcome) => (outcome === 'DISRUPTION' ? 1 : 0);

export function checkWindow(outcome: CitationOutcome, years: number): void {
  const least = yearsSkipped(outcome);
  if (years < least || years > LONGEST_WINDOW)
    throw new UserError(`The window must be from ${least} to ${LONGEST_WINDOW} years, not ${years}.`);
}

/** The years in which any paper cites another of the corpus. */
const linkedYears = derived((dataset: Dataset) => {
  const { offsets, items } = dataset.citedWorks;
  return yearRanges(dataset)
    .filter(({ start, end }) => items.subarray(offsets[start], offsets[end]).some((work) => work > NONE))
    .map(({ year }) => year);
});

/** The papers whose citations count for those of `year`, or why counting them would mislead. */
export function windowOf(
  dataset: Dataset,
  outcome: CitationOutcome,
  year: number,
  years: number,
): PaperRange | OutcomeNullReason {
  checkWindow(outcome, years);
  const [fromYear, toYear] = [year + yearsSkipped(outcome), year + years];
  if (toYear > completeYearsOf(dataset).lastCompleteYear) return 'INCOMPLETE_WINDOW';
  const hasLinks = linkedYears(dataset).some((linked) => linked >= fromYear && linked <= toYear);
  return hasLinks ? yearRange(dataset, fromYear, toYear) : 'NO_CITATION_LINKS';
}

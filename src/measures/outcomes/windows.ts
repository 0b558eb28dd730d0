import { derived } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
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

/** The years in which a paper cites another of the corpus, and those whose references must be missing from the files. */
const citingYearsOf = derived((dataset: Dataset) => {
  const { offsets, items } = dataset.citedWorks;
  const years = yearRanges(dataset).map(({ year, start, end }) => ({
    year,
    paperCount: end - start,
    works: items.subarray(offsets[start], offsets[end]),
  }));
  return {
    linked: years.filter(({ works }) => works.some((work) => work > NONE)).map(({ year }) => year),
    withoutReferences: years
      .filter(({ paperCount, works }) => paperCount >= SMALLEST_COHORT && works.length === 0)
      .map(({ year }) => year),
  };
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
  const { linked, withoutReferences } = citingYearsOf(dataset);
  // A paper's own year brings few citations, and a corpus's first year may have nothing to cite.
  const hasLinks =
    linked.some((citing) => citing >= fromYear && citing <= toYear) &&
    !withoutReferences.some((citing) => citing > year && citing <= toYear);
  return hasLinks ? yearRange(dataset, fromYear, toYear) : 'NO_CITATION_LINKS';
}

import { derived } from '../../common/derived.js';
import { counted } from '../../common/format.js';
import type { Dataset } from '../../corpus/dataset.js';
import { completeYearsOf, misdatedPapers } from '../../corpus/quality/complete-years.js';
import { importWarnings } from '../../corpus/quality/import-warnings.js';

function yearWarnings(dataset: Dataset): string[] {
  const { firstYear, lastYear, lastCompleteYear } = completeYearsOf(dataset);
  const misdatedCount = misdatedPapers(dataset).length;
  return [
    misdatedCount > 0 &&
      `The corpus has ${counted(misdatedCount, 'paper')} dated well outside ${firstYear} to ${lastYear}. Check the year against the source.`,
    lastCompleteYear < lastYear &&
      `The number of papers falls sharply after ${lastCompleteYear}, so the later years look incomplete. Import the rest of them before you compare them with earlier years.`,
  ].filter((warning) => warning !== false);
}

/** What in the data needs mending, in sentences. */
export const dataWarningsOf = derived((dataset: Dataset): string[] => [
  ...importWarnings(dataset),
  ...yearWarnings(dataset),
]);

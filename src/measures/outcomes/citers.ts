import { storedIndex } from '../../common/derived.js';
import { lowerBound } from '../../common/lower-bound.js';
import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { invert, listsOf, lowestOf, NONE, type Lists } from '../../corpus/columns/lists.js';
import type { PaperRange } from '../paper-range.js';

/** `citedWorks` numbers the works outside the corpus downwards from below `NONE`. */
export const outsideIndex = (work: number): number => NONE - 1 - work;

/** For each paper, the papers that cite it, in order. */
export const citersOfPapers = storedIndex('citersOfPapers', (dataset: Dataset): Lists =>
  invert(dataset.citedWorks, paperCount(dataset)),
);

/** The same for each cited work outside the corpus, by its `outsideIndex`. */
export const citersOfOutsideWorks = storedIndex('citersOfOutsideWorks', ({ citedWorks }: Dataset): Lists => {
  const { offsets, items } = citedWorks;
  const count = outsideIndex(lowestOf(items)) + 1;
  return count === 0 ? listsOf([]) : invert({ offsets, items: items.map(outsideIndex) }, count);
});

/** Those of a work's citers that lie in a range. */
export function citersAmong({ offsets, items }: Lists, work: number, { start, end }: PaperRange): Int32Array {
  const first = lowerBound(items, start, offsets[work], offsets[work + 1]);
  return items.subarray(first, lowerBound(items, end, first, offsets[work + 1]));
}

import { storedIndex } from '../common/derived.js';
import { lowerBound } from '../common/lower-bound.js';
import { nodeCount, papersOfNodes, type Dataset } from '../corpus/dataset.js';
import { NONE, type Lists } from '../corpus/columns/lists.js';

interface Histories {
  /** Each author's distinct venues, in order of first appearance there. */
  venues: Lists;
  /** Beside `venues.items`: the year of that first appearance. */
  years: Int16Array;
}

export const authorHistories = storedIndex('histories', (dataset: Dataset): Histories => {
  const { offsets, items: papers } = papersOfNodes(dataset.authors);
  const { venues: venueOfPaper, years: yearOfPaper } = dataset;
  const starts = new Int32Array(offsets.length);
  const venues = new Int32Array(papers.length);
  const years = new Int16Array(papers.length);
  const lastAuthorOfVenue = new Int32Array(nodeCount(dataset.contexts)).fill(NONE);
  let length = 0;
  for (let author = 0; author + 1 < offsets.length; author++) {
    for (let at = offsets[author]; at < offsets[author + 1]; at++) {
      const venue = venueOfPaper[papers[at]];
      if (venue === NONE || lastAuthorOfVenue[venue] === author) continue;
      lastAuthorOfVenue[venue] = author;
      venues[length] = venue;
      years[length++] = yearOfPaper[papers[at]];
    }
    starts[author + 1] = length;
  }
  return { venues: { offsets: starts, items: venues.subarray(0, length) }, years: years.subarray(0, length) };
});

/** The distinct venues of an author's papers from years strictly before `year`, known to a model or not. */
export function venuesBefore(dataset: Dataset, author: number, year: number): Int32Array {
  const { venues, years } = authorHistories(dataset);
  const start = venues.offsets[author];
  return venues.items.subarray(start, lowerBound(years, year, start, venues.offsets[author + 1]));
}

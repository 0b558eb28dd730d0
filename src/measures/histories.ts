import { derived } from '../common/derived.js';
import { nodeCount, papersOfNodes, type Dataset } from '../corpus/dataset.js';
import { lowerBound } from '../common/lower-bound.js';
import { IntColumn, ListsBuilder, NONE, type Lists } from '../corpus/lists.js';

interface Arrivals {
  /** Each author's distinct venues, in order of first appearance there. */
  venues: Lists;
  /** Beside `venues.items`: the year of that first appearance. */
  years: Int32Array;
}

const arrivalsOf = derived((dataset: Dataset): Arrivals => {
  const { offsets, items: papers } = papersOfNodes(dataset.authors);
  const venues = new ListsBuilder();
  const years = new IntColumn();
  const lastAuthorOfVenue = new Int32Array(nodeCount(dataset.contexts)).fill(NONE);
  for (let author = 0; author < nodeCount(dataset.authors); author++) {
    for (let at = offsets[author]; at < offsets[author + 1]; at++) {
      const venue = dataset.venues[papers[at]];
      if (venue === NONE || lastAuthorOfVenue[venue] === author) continue;
      lastAuthorOfVenue[venue] = author;
      venues.push(venue);
      years.push(dataset.years[papers[at]]);
    }
    venues.endList();
  }
  return { venues: venues.finish(), years: years.finish() };
});

/** The distinct venues of an author's papers from years strictly before `year`, known to a model or not. */
export function venuesBefore(dataset: Dataset, author: number, year: number): Int32Array {
  const { venues, years } = arrivalsOf(dataset);
  const start = venues.offsets[author];
  return venues.items.subarray(start, lowerBound(years, year, start, venues.offsets[author + 1]));
}

import { storedIndex } from '../common/derived.js';
import { lowerBound } from '../common/lower-bound.js';
import type { AuthorFacet, ContextFacet } from './identity/facets.js';
import { groupPositions, invert, listAt, NONE, type Lists } from './columns/lists.js';
import type { Phrases } from './phrases/phrases.js';
import type { TextColumn } from './records/paper-fields.js';
import { workKeysOf } from './records/work-ids.js';
import { indexOfString, stringCount, type Strings, type StringTable } from './columns/strings.js';
import type { Texts } from './columns/texts.js';

/** One kind of thing that papers link to. A node is an index into `ids` and `names`. */
export interface Facet {
  ids: StringTable;
  names: Strings;
  /** Each paper's distinct nodes, in the source's order. */
  ofPaper: Lists;
}

export { IDENTIFIED_BY, type AuthorFacet, type ContextFacet } from './identity/facets.js';

/** Which authors a source ties to which institutions, as pairs. */
export interface Affiliations {
  /** Ascending positions in `authors.ofPaper.items`. */
  authorships: Int32Array;
  /** Beside each, an item of `institutions`. */
  institutions: Int32Array;
}

/**
 * A corpus with its names resolved, as immutable columns. A paper is an index into them.
 * Papers are in order of year, then id, whatever the order in which they were imported. An unknown text is empty.
 */
export interface Dataset extends Record<TextColumn, Texts> {
  ids: StringTable;
  years: Int32Array;
  /** The ids that the paper's references give (see `workKey`), one on each line. */
  citedIds: Texts;
  /** `NONE` where unknown. */
  citationCounts: Int32Array;
  /** A node of `contexts`, or `NONE`. */
  venues: Int32Array;
  concepts: Facet;
  /** `ofPaper` holds the cited contexts. Venues are nodes of this facet too. */
  contexts: ContextFacet;
  authors: AuthorFacet;
  /** A paper's main type is its first. */
  documentTypes: Facet;
  funders: Facet;
  institutions: Facet;
  labels: Facet;
  affiliations: Affiliations;
  /**
   * The distinct works that each paper cites, itself left out: papers of the corpus, and numbers below `NONE`,
   * each of which stands for one work outside it.
   */
  citedWorks: Lists;
  /** The context of each reference that has one, so with repeats. */
  references: Lists;
  /** Beside `references.items`: the cited work's year, or 0. */
  referenceYears: Int16Array;
  /** Every id, DOI and PMID (see `workKey`), and the papers that each names. */
  workKeys: StringTable;
  papersOfWorkKey: Lists;
  /** What was read from titles and abstracts. Absent where concepts are coded, or keywords stand alone. */
  phrases?: Phrases;
  isSynthetic: boolean;
  /** How the files were read, such as which field gave the concepts. */
  choices: Record<string, string>;
}

export const paperCount = ({ years }: Pick<Dataset, 'years'>): number => years.length;

export const nodeCount = (facet: Facet): number => stringCount(facet.ids);

/** The papers of years `fromYear` to `toYear`, which are those from `start` up to but not including `end`. */
export function yearRange(
  { years }: Pick<Dataset, 'years'>,
  fromYear: number,
  toYear = fromYear,
): { start: number; end: number } {
  const start = lowerBound(years, fromYear);
  return { start, end: lowerBound(years, toYear + 1, start) };
}

/** The papers of one year: from `start` up to but not including `end`. */
export interface Period {
  year: number;
  start: number;
  end: number;
}

/** Each year that has papers, in order. */
export function yearRanges(papers: Pick<Dataset, 'years'>): Period[] {
  const ranges = [];
  for (let start = 0; start < papers.years.length; start = ranges[ranges.length - 1].end) {
    ranges.push({ year: papers.years[start], ...yearRange(papers, papers.years[start]) });
  }
  return ranges;
}

/** For each node, its papers in order. */
export const papersOfNodes = storedIndex('papers', (facet: Facet) => invert(facet.ofPaper, nodeCount(facet)));

/** For each context, the papers that appeared in it, in order. */
export const papersOfVenues = storedIndex('papersOfVenues', (dataset: Dataset) =>
  groupPositions(dataset.venues, nodeCount(dataset.contexts)),
);

/** The papers with this id, DOI or PMID. There are several only where records of one source share a DOI. */
export function findPapers(
  dataset: Pick<Dataset, 'ids' | 'workKeys' | 'papersOfWorkKey'>,
  id: string,
): number[] {
  const exact = indexOfString(dataset.ids, id);
  if (exact !== NONE) return [exact];
  for (const key of workKeysOf(id)) {
    const index = indexOfString(dataset.workKeys, key);
    if (index !== NONE) return [...listAt(dataset.papersOfWorkKey, index)];
  }
  return [];
}

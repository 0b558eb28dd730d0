import type { Affiliations, Dataset } from './dataset.js';
import type { Lists } from './columns/lists.js';
import type { Strings } from './columns/strings.js';
import type { TextColumn } from './records/paper-fields.js';

/** One kind of name as the sources gave it, before any two spellings are taken for one thing. */
export interface Mentioned {
  /** Distinct, in order of first appearance. `mentions.ts` reads them. */
  mentions: Strings;
  /** Each paper's mentions, in the source's order. */
  ofPaper: Lists;
}

export interface GivenContexts extends Mentioned {
  /** `ofPaper` has one item for each reference that has a context. Beside those: the work's year, or 0. */
  years: Int16Array;
  /** Beside them too: the cited work, numbered as in `Dataset.citedWorks`, or `NONE` if nothing identifies it. */
  works: Int32Array;
  /** Each paper's venue, as each of its records names it. The best record's comes first. */
  venues: Lists;
}

/** What resolving names passes on unchanged. */
export type PaperColumns = Pick<
  Dataset,
  | 'ids'
  | 'years'
  | TextColumn
  | 'citedIds'
  | 'citationCounts'
  | 'citedWorks'
  | 'workKeys'
  | 'papersOfWorkKey'
  | 'isSynthetic'
  | 'choices'
>;

/** The papers of a corpus, with their copies merged and their references joined, but their names still as given. */
export interface GivenPapers {
  columns: PaperColumns;
  concepts: Mentioned;
  contexts: GivenContexts;
  authors: Mentioned;
  documentTypes: Mentioned;
  funders: Mentioned;
  institutions: Mentioned;
  labels: Mentioned;
  /** Of the items of `authors.ofPaper`, and the mentions of `institutions`. */
  affiliations: Affiliations;
}

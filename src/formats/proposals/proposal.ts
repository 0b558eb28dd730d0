/** A work that is yet to be done, so it may have nothing but its text. */
export interface Proposal {
  id: string;
  /** "file:line". */
  place: string;
  year?: number;
  title: string;
  abstract: string;
  concepts: string[];
  contexts: string[];
  /** A reference list, as it was pasted. */
  references: string;
  authors: string[];
  venue: string;
}

/** A name as its source gave it. A concept with an id is of a coded scheme, and is matched by that id alone. */
export interface Named {
  name: string;
  id?: string;
}

/** A journal, series or patent class: where a work appears. */
export interface ContextName extends Named {
  /** Other names that references use. Without an id, the first one identifies the context. */
  abbreviations?: string[];
  /** The title of the book series that the volume is in. */
  series?: string;
  /** The title of the conference whose proceedings this is. */
  conference?: string;
  /** The name is as a citing author typed it. Most sources standardise it. */
  isTyped?: boolean;
}

/** A funder or an institution: its name, alone or with its ROR or OpenAlex id. */
export type Organisation = string | Named;

export interface AuthorName extends Named {
  /** The source identifies its authors but not this one, who must be merged with nobody. */
  unidentified?: boolean;
  /** Bare, as in 0000-0002-1825-0097. */
  orcid?: string;
  researcherId?: string;
  /** Those that the source ties to this author on this paper. They are among the paper's `institutions`. */
  institutions?: Organisation[];
}

export interface Reference {
  /** The cited work: its id in the source, its DOI, or `pmid:` and its PMID. */
  id?: string;
  /** Where it appeared. If absent, it is looked up through `id`, like `year`. */
  context?: ContextName;
  year?: number;
  /** Its first author. With `year`, `volume` and `page`, it finds a work that has no `id`. */
  author?: string;
  volume?: string;
  /** The first page, or the article number. */
  page?: string;
}

/** What every format is turned into. Names stay as the source gave them; authors read "Family, Given". */
export interface PaperRecord {
  /** Who issued `id`, such as `wos` or `pubmed`. Generated records say `synthetic`. */
  source: string;
  id: string;
  year: number;
  /** Of several copies of one id, the highest version wins. */
  version?: number;
  title?: string;
  /** Plain text, without the publisher's copyright notice. */
  abstract?: string;
  doi?: string;
  pmid?: string;
  /** Absent means unknown, which is not 0. */
  citationCount?: number;
  venue?: ContextName;
  volume?: string;
  /** The first page, or the article number. */
  page?: string;
  /** The main type first. */
  documentTypes?: string[];
  authors?: AuthorName[];
  concepts?: Named[];
  /** One for each cited work, so a journal cited twice is here twice. */
  references?: Reference[];
  funders?: Organisation[];
  institutions?: Organisation[];
  labels?: string[];
}

/**
 * Fields of a work that come from a table of their own, joined by `id` in whatever order they arrive.
 * A part with a venue also places a cited work that is not in the corpus.
 */
export interface PaperPart extends Partial<PaperRecord> {
  /** The table, such as `patentsview/inventors`. A later import replaces that table's parts of this work. */
  source: string;
  /** The work's id in the source, its DOI, or `pmid:` and its PMID. */
  id: string;
}

/** Merges one name or id into another, or with `to: null` leaves it out of the hypergraph. */
export interface NameRule {
  kind: 'concept' | 'context' | 'author' | 'funder' | 'institution';
  from: string;
  /** The same as `from` lifts an earlier rule. */
  to: string | null;
  /** Keeps `from` and `to` two nodes, instead of merging them. */
  keepsApart?: boolean;
  /** For an author: only these papers, by id, DOI or PMID, move from `from` to `to`. */
  papers?: string[];
  /** Set where a thesaurus gave the rule, and not the user. Neither's rules lift the other's. */
  thesaurus?: string;
}

export const SYNTHETIC_SOURCE = 'synthetic';

/** Where readers put what they read. Nothing is stored until every file has been read. */
export interface RecordSink {
  paper(record: PaperRecord): void;
  part(part: PaperPart): void;
  /**
   * Rows of a whole citation table. They add up across calls and imports, and give the citation count of
   * papers that have none of their own.
   */
  citations(table: string, citingId: string, cited: Reference[]): void;
  /** Removes that source's record for good, whichever file or import holds it. Without a source, any source's. */
  deletion(id: string, source?: string): void;
  rule(rule: NameRule): void;
  /** A record that was left out. `reason` is a fixed phrase with its fix; `place` is "file:line". */
  skipped(reason: string, place: string): void;
  /** Adds to a named count in the report, such as references that could not be parsed. */
  tally(what: string, count?: number): void;
  /** A choice made while reading, such as which field gave the concepts. It is kept with the corpus. */
  choice(what: string, value: string): void;
}

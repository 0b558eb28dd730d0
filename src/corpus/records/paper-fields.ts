import type { PaperRecord } from './record.js';

/**
 * Every field of a paper, with the kind of value that it holds. Intake, storage, the merging of copies and
 * export all follow this table. `names` are lists of names, each with its id if it has one.
 */
export const PAPER_FIELDS = {
  source: 'text',
  id: 'text',
  year: 'integer',
  version: 'number',
  title: 'text',
  abstract: 'text',
  doi: 'text',
  pmid: 'text',
  citationCount: 'integer',
  venue: 'context',
  volume: 'text',
  page: 'text',
  documentTypes: 'names',
  authors: 'authors',
  concepts: 'names',
  references: 'references',
  funders: 'names',
  institutions: 'names',
  labels: 'names',
} as const satisfies Record<keyof PaperRecord, string>;

export type PaperField = keyof typeof PAPER_FIELDS;
export type FieldKind = (typeof PAPER_FIELDS)[PaperField];

type FieldOfKind<Kind> = {
  [Field in PaperField]: (typeof PAPER_FIELDS)[Field] extends Kind ? Field : never;
}[PaperField];

export const PAPER_FIELD_NAMES = Object.keys(PAPER_FIELDS) as PaperField[];

export const fieldsOfKind = <Kind extends FieldKind>(...kinds: Kind[]): FieldOfKind<Kind>[] =>
  PAPER_FIELD_NAMES.filter((field) => kinds.includes(PAPER_FIELDS[field] as Kind)) as FieldOfKind<Kind>[];

/** The text fields that the API serves, by the name of each one's column in a `Dataset`. */
export const TEXT_COLUMNS = {
  titles: 'title',
  abstracts: 'abstract',
  dois: 'doi',
  pmids: 'pmid',
} as const satisfies Record<string, FieldOfKind<'text'>>;

export type TextColumn = keyof typeof TEXT_COLUMNS;

export const TEXT_COLUMN_NAMES = Object.keys(TEXT_COLUMNS) as TextColumn[];

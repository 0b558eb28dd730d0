import { distance } from 'fastest-levenshtein';
import type { Columns } from '../input/columns.js';
import { TABLE_FIELDS, type TableField } from '../options.js';
import type { Reading } from '../reading.js';

/** The usual headers of each field, likeliest first. Case, spaces and punctuation do not count. */
const HEADERS: Record<TableField, string> = {
  id: 'id, paper id, work id, article id, publication id, document id, record id, patent id, patent number, lens id, key',
  year: 'year, publication year, pub year, year published, year of publication, py, date, publication date, pub date, date published, published, grant year, grant date',
  title: 'title, article title, paper title, document title, item title, patent title',
  doi: 'doi, item doi, doi link, doi url',
  pmid: 'pmid, pubmed id',
  citationCount:
    'citation count, citations, times cited, cited by, cited by count, cites, n citation, n citations, num citations, total citations, citing works count',
  venue:
    'venue, journal, journal name, journal title, source title, publication title, journal/book, container title, source',
  documentTypes: 'document types, document type, doc type, publication type, item type, type',
  authors: 'authors, author, author names, inventors',
  authorIds: 'author ids, author id, authors id',
  concepts:
    'concepts, keywords, author keywords, mesh, mesh terms, topics, subjects, terms, tags, manual tags, codes, fields of study',
  contexts:
    'contexts, cited journals, cited sources, cited venues, cited contexts, referenced journals, reference journals',
  references: 'references, reference ids, cited ids, cited dois, referenced works',
  funders: 'funders, funder',
  institutions: 'institutions, institution, affiliations',
  labels: 'labels, label',
};

/** For each field, the headers that may hold it: the user's, or else the usual ones. */
export function headersOf(field: TableField, { options }: Reading): string[] {
  const mapped = options.map?.[field];
  return mapped ? [mapped] : HEADERS[field].split(', ');
}

/** Stops at a `--map` or `--concepts` that the table cannot meet, which would otherwise leave a field empty. */
export function checkChosenColumns(columns: Columns, reading: Reading): void {
  const { map = {}, concepts = [] } = reading.options;
  const stray = Object.keys(map).find((field) => !TABLE_FIELDS.includes(field as TableField));
  if (stray) throw reading.error(`--map has no field "${stray}". Its fields are ${TABLE_FIELDS.join(', ')}.`);
  const missing = [...Object.values(map), ...concepts].find((name) => !columns.hasAny(name));
  if (missing === undefined) return;
  const [nearest] = columns.names.toSorted(
    (first, second) => distance(first, missing) - distance(second, missing),
  );
  throw reading.error(
    `There is no column "${missing}". Did you mean "${nearest}"? The columns are: ${columns.names.join(', ')}.`,
  );
}

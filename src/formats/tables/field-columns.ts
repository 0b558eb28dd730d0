import { distance } from 'fastest-levenshtein';
import type { Named } from '../../corpus/records/record.js';
import { type Cell, Columns, headerKey } from '../input/columns.js';
import { TABLE_FIELDS, type TableField } from '../options.js';
import type { Reading } from '../reading.js';
import { coded, named } from '../values.js';
import { type Commas, ListColumn } from './list-column.js';

/** The usual headers of each field, likeliest first. Case, spaces and punctuation do not count. */
const HEADERS: Record<TableField, string> = {
  id: 'id, paper id, work id, article id, publication id, document id, record id, patent id, patent number, lens id, key, eid',
  year: 'year, publication year, pub year, year published, year of publication, py, date, publication date, pub date, date published, published, grant year, grant date, cover date',
  title: 'title, article title, paper title, document title, item title, patent title',
  abstract: 'abstract, abstract note, abstract text, patent abstract',
  volume: 'volume, vol, journal volume',
  page: 'page, first page, start page, page start, pages, page range, pagination, article number',
  doi: 'doi, item doi, doi link, doi url',
  pmid: 'pmid, pubmed id, medline pmid',
  citationCount:
    'citation count, citations, times cited, cited by, cited by count, cites, n citation, n citations, num citations, total citations, citing works count, article citation count, citations count, number of citations, is referenced by count',
  venue:
    'venue, journal, journal name, journal title, source title, scopus source title, publication title, publication name, journal/book, container title, source',
  documentTypes:
    'document types, document type, doc type, publication type, item type, content type, subtype description, type',
  authors: 'authors, author, author names, author full names, inventors',
  authorIds: 'author ids, author id, authors id, scopus author ids',
  concepts:
    'concepts, keywords, author keywords, authkeywords, keyword, mesh, mesh terms, topics, subjects, terms, tags, manual tags, codes, fields of study',
  contexts:
    'contexts, cited journals, cited sources, cited venues, cited contexts, referenced journals, reference journals',
  references: 'references, reference ids, cited ids, cited dois, referenced works',
  funders: 'funders, funder, funding information, fund sponsor',
  institutions:
    'institutions, institution, affiliations, affiliation, author affiliations, affilname, applicants, assignees',
  labels: 'labels, label',
};

/** Columns of terms from a closed list. */
const CODED = /^(?:mesh|meshterms|codes|cpc|ipc|uspc|pacs|jel|wc|sc)(?:codes|classifications)?$/;

/** For each field, the headers that may hold it: the user's, or else the usual ones. */
export function headersOf(field: TableField, { options }: Reading): string[] {
  const mapped = options.map?.[field];
  return mapped ? [mapped] : HEADERS[field].split(', ');
}

/** Stops at a `--map` or `--concepts` that the table cannot meet, which would otherwise leave a field empty. */
function checkChosenColumns(columns: Columns, reading: Reading): void {
  const { map = {}, concepts = [], columnSeparator = {} } = reading.options;
  const stray = Object.keys(map).find((field) => !TABLE_FIELDS.includes(field as TableField));
  if (stray) throw reading.error(`--map has no field "${stray}". Its fields are ${TABLE_FIELDS.join(', ')}.`);
  const missing = [...Object.values(map), ...concepts, ...Object.keys(columnSeparator)].find(
    (name) => !columns.hasAny(name),
  );
  if (missing === undefined) return;
  const [nearest] = columns.names.toSorted(
    (first, second) => distance(first, missing) - distance(second, missing),
  );
  throw reading.error(
    `There is no column "${missing}". Did you mean "${nearest}"? The columns are: ${columns.names.join(', ')}.`,
  );
}

/** Finds each field's column in a user's table. */
export class FieldColumns {
  private readonly lists: ListColumn[] = [];

  constructor(
    private readonly columns: Columns,
    private readonly reading: Reading,
    private readonly sample: string[][],
  ) {
    checkChosenColumns(columns, reading);
    const concepts = this.headers('concepts');
    if (concepts.length > 0) reading.sink.choice('Table concepts', concepts.join(', '));
  }

  text(field: TableField): Cell {
    return this.columns.cell(...this.headers(field));
  }

  id(field: TableField): Cell {
    return this.columns.id(...this.headers(field));
  }

  list(field: TableField, commas: Commas): (row: string[]) => string[] {
    const lists = this.headers(field).map((header) => this.listAt(header, commas));
    return (row) => lists.flatMap((list) => list.items(row));
  }

  /** Commas part keywords. In a MeSH heading or a column of the user's choice, they may belong to the term. */
  concepts(): (row: string[]) => Named[] {
    const usual = new Columns(HEADERS.concepts.split(', '), this.reading);
    const lists = this.headers('concepts').map((header) => {
      const areKeywords = (usual.hasAny(header) && !/mesh|subject/i.test(header)) || /keyword/i.test(header);
      const list = this.listAt(header, areKeywords ? 'part items' : 'may part items');
      return (row: string[]) => list.items(row).map(CODED.test(headerKey(header)) ? coded : named);
    });
    return (row) => lists.flatMap((items) => items(row));
  }

  private listAt(header: string, commas: Commas): ListColumn {
    const list = new ListColumn(header, this.columns.cell(header), commas, this.reading, this.sample);
    this.lists.push(list);
    return list;
  }

  checkSeparators(): void {
    for (const list of this.lists) list.checkSeparator();
  }

  /** The columns that gave the corpus's concepts. Usual headers stand for one another, but a chosen one must be here. */
  private rememberedConcepts(): string[] | undefined {
    const { columns, reading } = this;
    const text = reading.options.remembered?.['Table concepts'];
    if (!text) return undefined;
    const names = columns.hasAny(text) ? [text] : text.split(', ');
    if (columns.hasAll(...names)) return names;
    const usual = headersOf('concepts', reading);
    if (!columns.hasAny(...usual, ...names) || new Columns(usual, reading).hasAll(...names)) return undefined;
    throw reading.error(
      `This corpus takes its concepts from "${text}", which this table lacks. Name the table's columns with --concepts.`,
    );
  }

  private headers(field: TableField): string[] {
    const { columns, reading } = this;
    const { map = {}, concepts = [] } = reading.options;
    if (field === 'concepts' && concepts.length > 0) return concepts;
    const remembered = field === 'concepts' && !map.concepts && this.rememberedConcepts();
    if (remembered) return remembered;
    const index = columns.indexOf(...headersOf(field, reading));
    const isMappedElsewhere =
      !map[field] && Object.values(map).some((name) => columns.indexOf(name) === index);
    return index < 0 || isMappedElsewhere ? [] : [columns.names[index]];
  }
}

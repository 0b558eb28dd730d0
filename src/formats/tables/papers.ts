import { createHash } from 'node:crypto';
import type { AuthorName } from '../../corpus/record.js';
import { parseDoi } from '../../corpus/work-ids.js';
import type { Cell, Columns } from '../input/columns.js';
import type { RowReader, TableFormat } from '../input/table.js';
import { OWN_SOURCE } from '../json-lines.js';
import { TABLE_FIELDS, type TableField } from '../options.js';
import type { Reading } from '../reading.js';
import { named, parseCount, yearIn } from '../values.js';
import { checkChosenColumns, headersOf } from './field-columns.js';
import { ListColumn } from './list-column.js';

/** How R, pandas and spreadsheets write a missing value. */
const MISSING = /^(?:NA|#?N\/A|n\/a|NaN|nan|NULL|null|None|<NA>|[-–—])$/;

/** Any table with a row for each paper. */
export const paperList: TableFormat = {
  name: 'Table of papers',
  recognises(columns, reading) {
    const has = (field: TableField): boolean => columns.hasAny(...headersOf(field, reading));
    return has('year') && (['id', 'doi', 'pmid', 'title', 'concepts', 'contexts'] as const).some(has);
  },
  reader: paperListReader,
};

function paperListReader(columns: Columns, reading: Reading): RowReader {
  checkChosenColumns(columns, reading);
  const mapped = Object.values(reading.options.map ?? {}).map((name) => columns.indexOf(name));
  const headerOf = (field: TableField): string[] => {
    const index = columns.indexOf(...headersOf(field, reading));
    const isTaken = mapped.includes(index) && !reading.options.map?.[field];
    return index < 0 || isTaken ? [] : [columns.names[index]];
  };
  const conceptHeaders = reading.options.concepts?.length ? reading.options.concepts : headerOf('concepts');
  reportColumns(columns, (field) => (field === 'concepts' ? conceptHeaders : headerOf(field)), reading);

  const cellAt = (...header: string[]): Cell => {
    const cell = columns.cell(...header);
    return (row) => cell(row).replace(MISSING, '');
  };
  const lists: ListColumn[] = [];
  const listAt = (headers: string[], commasInItem?: number): ((row: string[]) => string[]) => {
    const own = headers.map((header) => new ListColumn(header, cellAt(header), reading, commasInItem));
    lists.push(...own);
    return (row) => own.flatMap((list) => list.items(row));
  };
  const [id, year, title, doi, pmid, count, venue] = (
    ['id', 'year', 'title', 'doi', 'pmid', 'citationCount', 'venue'] as const
  ).map((field) => cellAt(...headerOf(field)));
  const [authorIds, contexts, references] = (['authorIds', 'contexts', 'references'] as const).map((field) =>
    listAt(headerOf(field)),
  );
  const [types, funders, institutions, labels] = (
    ['documentTypes', 'funders', 'institutions', 'labels'] as const
  ).map((field) => listAt(headerOf(field), Infinity));
  const concepts = listAt(conceptHeaders);
  const authors = listAt(headerOf('authors'), 1);

  return {
    row(row) {
      const published = yearOf(year(row));
      if (published === undefined && /\d/.test(year(row))) {
        return reading.skip('the date has no four-digit year: write dates as YYYY or YYYY-MM-DD');
      }
      const plainPmid = pmid(row).replace(/\.0$/, '');
      reading.paper({
        source: OWN_SOURCE,
        id:
          checkedId(id(row), reading) ||
          parseDoi(doi(row)) ||
          (plainPmid && `pmid:${plainPmid}`) ||
          idFromContent(row),
        year: published,
        title: title(row) || undefined,
        doi: doi(row) || undefined,
        pmid: plainPmid || undefined,
        citationCount: countOf(count(row), reading),
        venue: venue(row) ? named(venue(row)) : undefined,
        documentTypes: types(row),
        authors: authorsOf(authors(row), authorIds(row), reading),
        concepts: concepts(row).map(named),
        references: [
          ...references(row).map((cited) => ({ id: cited })),
          ...contexts(row).map((name) => ({ context: named(name) })),
        ],
        funders: funders(row),
        institutions: institutions(row),
        labels: labels(row),
      });
    },
    end: () => lists.forEach((list) => list.checkSeparator()),
  };

  /** Titles such as "Editorial" repeat, so the venue and authors count too. A citation count does not: it changes. */
  function idFromContent(row: string[]): string {
    const content = title(row)
      ? [title(row), yearOf(year(row)), venue(row), cellAt(...headerOf('authors'))(row)]
      : [row, reading.records];
    reading.sink.tally('rows without an id, DOI or PMID, given an id made from their content');
    return `row-${createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16)}`;
  }
}

function reportColumns(columns: Columns, headerOf: (field: TableField) => string[], { sink }: Reading): void {
  const used = TABLE_FIELDS.flatMap(headerOf).map((header) => columns.indexOf(header));
  if (headerOf('concepts').length > 0) sink.choice('Table concepts', headerOf('concepts').join(', '));
  columns.names.forEach((name, index) => {
    if (name.trim() && !used.includes(index))
      sink.tally(`tables whose column "${name.trim()}" was not read (see --map)`);
  });
}

/** Besides dates, a spreadsheet may write "2,019" and a database "20190312". */
function yearOf(text: string): number | undefined {
  return yearIn(
    text.replace(/^([12])[,.'’\s](\d{3})(?:[.,]0+)?$/, '$1$2').replace(/^([12]\d{3})[01]\d[0-3]\d$/, '$1'),
  );
}

function countOf(text: string, reading: Reading): number | undefined {
  const count = parseCount(text);
  if (count !== undefined || !text) return count;
  throw reading.error(
    `The citation count "${text.slice(0, 40)}" is not a whole number. Mend it, leave it blank, or name the right column with --map citationCount=COLUMN.`,
  );
}

function checkedId(id: string, reading: Reading): string {
  if (!/^\d[.,]\d+E\+\d+$/i.test(id)) return id;
  throw reading.error(
    `A spreadsheet has rounded the id "${id}". Format the column as text and save it again.`,
  );
}

function authorsOf(listed: string[], ids: string[], reading: Reading): AuthorName[] {
  // BibTeX parts names with "and".
  const names = listed.length === 1 && /,.* and .*,/.test(listed[0]) ? listed[0].split(' and ') : listed;
  if (names.length === 0) return ids.map((id) => ({ name: id, id }));
  if (ids.length === names.length) return names.map((name, at) => ({ name, id: ids[at] }));
  if (ids.length > 0)
    reading.sink.tally('rows whose author ids were not read, as their number differs from the names');
  return names.map(named);
}

import type { AuthorName, Reference } from '../../corpus/records/record.js';
import { parseDoi } from '../../corpus/records/work-ids.js';
import { plainAbstract } from '../abstract.js';
import { contentId } from '../content-id.js';
import type { Columns } from '../input/columns.js';
import type { RowReader, TableFormat } from '../input/table.js';
import { OWN_SOURCE } from '../json-lines.js';
import type { TableField } from '../options.js';
import { NoData, type Reading } from '../reading.js';
import { distinct, firstPage, institutionsIn, named, parseCount, yearIn } from '../values.js';
import { FieldColumns, headersOf } from './field-columns.js';

/** Any table with a row for each paper. */
export const paperList: TableFormat = {
  name: 'Table of papers',
  recognises(columns, reading) {
    const has = (field: TableField): boolean => columns.hasAny(...headersOf(field, reading));
    return has('year') && (['id', 'doi', 'pmid', 'title', 'concepts', 'contexts'] as const).some(has);
  },
  reader: paperListReader,
};

/** Such as submissions by year, or keywords by year with their frequency. */
function holdsCounts(columns: Columns, reading: Reading): boolean {
  const has = (field: TableField): boolean => columns.hasAny(...headersOf(field, reading));
  if ((['title', 'doi', 'pmid', 'authors'] as const).some(has) || reading.options.concepts?.length)
    return false;
  const hasContent = (['concepts', 'contexts', 'references', 'venue', 'citationCount'] as const).some(has);
  return (
    !hasContent ||
    (!has('id') && columns.hasAny('n', 'count', 'freq', 'frequency', 'occurrences', 'papers', 'articles'))
  );
}

function paperListReader(columns: Columns, reading: Reading, sample: string[][]): RowReader {
  if (!reading.isNamed && holdsCounts(columns, reading))
    throw new NoData('has years but nothing else of papers (name it on the command line to read it)');
  const fields = new FieldColumns(columns, reading, sample);
  const id = fields.id('id');
  const date = fields.text('year');
  const title = fields.text('title');
  const abstract = fields.text('abstract');
  const volume = fields.id('volume');
  const pages = fields.id('page');
  const doi = fields.text('doi');
  const pmid = fields.id('pmid');
  const count = fields.text('citationCount');
  const venue = fields.text('venue');
  const authorText = fields.text('authors');
  const authors = fields.list('authors', 'part authors');
  const authorIds = fields.list('authorIds', 'part items');
  const concepts = fields.concepts();
  const contexts = fields.list('contexts', 'may part items');
  const references = fields.list('references', 'may part items');
  const types = fields.list('documentTypes', 'belong to items');
  const funders = fields.list('funders', 'belong to items');
  const institutions = fields.list('institutions', 'belong to items');
  const labels = fields.list('labels', 'belong to items');

  /** Titles such as "Editorial" repeat, so the venue and authors count too. The citation count does not, as it changes. */
  function idFromContent(row: string[]): string {
    const content = title(row)
      ? [title(row), yearIn(date(row)), venue(row), authorText(row)]
      : [row, reading.records];
    return contentId(content, reading);
  }

  return {
    row(row) {
      const year = yearIn(date(row));
      if (year === undefined && /\d/.test(date(row))) {
        return reading.skip('the date has no four-digit year: write dates as YYYY or YYYY-MM-DD');
      }
      reading.paper({
        source: OWN_SOURCE,
        id: id(row) || parseDoi(doi(row)) || (pmid(row) ? `pmid:${pmid(row)}` : idFromContent(row)),
        year,
        pmid: pmid(row) || undefined,
        title: title(row) || undefined,
        abstract: plainAbstract(abstract(row)),
        volume: volume(row) || undefined,
        page: firstPage(pages(row)),
        doi: doi(row) || undefined,
        citationCount: countOf(count(row), reading),
        venue: venue(row) ? named(venue(row)) : undefined,
        documentTypes: types(row),
        authors: authorsOf(authors(row), authorIds(row), reading),
        concepts: concepts(row),
        references: referencesOf(references(row), contexts(row), reading),
        funders: funders(row),
        institutions: distinct(institutions(row).map(institutionOf)),
        labels: labels(row),
      });
    },
    end: () => fields.checkSeparators(),
  };
}

/** An item with several commas is a whole address. */
const institutionOf = (text: string): string => (/,.*,/.test(text) && institutionsIn([text])[0]) || text;

function referencesOf(ids: string[], contexts: string[], { sink }: Reading): Reference[] {
  const texts = ids.filter((id) => /\p{L} \p{L}/u.test(id)).length;
  if (texts > 0)
    sink.tally(
      'references that read as text, not as ids (for journal names, use --map contexts=COLUMN)',
      texts,
    );
  return [...ids.map((id) => ({ id })), ...contexts.map((name) => ({ context: named(name) }))];
}

function countOf(text: string, reading: Reading): number | undefined {
  const count = parseCount(text);
  if (count !== undefined || !text) return count;
  throw reading.error(
    `The citation count "${text.slice(0, 40)}" is not a whole number. Mend it, leave it blank, or name the right column with --map citationCount=COLUMN.`,
  );
}

function authorsOf(names: string[], ids: string[], reading: Reading): AuthorName[] {
  if (names.length === 0) return ids.map((id) => ({ name: id, id }));
  if (ids.length === names.length) return names.map((name, at) => ({ name, id: ids[at] }));
  if (ids.length > 0)
    reading.sink.tally('rows whose author ids were not read, as their number differs from the names');
  return names.map(named);
}

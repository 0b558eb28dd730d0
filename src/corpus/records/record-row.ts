// A record as it is stored: a flat row of texts, numbers and lists of them, which a database can merge and join.
import { fieldsOfKind, PAPER_FIELDS, type FieldKind, type PaperField } from './paper-fields.js';
import {
  BETWEEN_ITEMS,
  decodeAuthor,
  decodeContext,
  decodeName,
  encodeAuthor,
  encodeContext,
  encodeName,
  joinParts,
  partsOf,
} from './mentions.js';
import type { AuthorName, ContextName, Organisation, PaperPart, PaperRecord, Reference } from './record.js';
import { workKey } from './work-ids.js';
import { isYear } from './years.js';

/** A `deletion` is a source's, of one record. A `removal` is the user's, of a whole paper. A `restoration` lifts both. */
export type RowKind = 'paper' | 'part' | 'citations' | 'deletion' | 'removal' | 'restoration';

type Cell = string | number | boolean | (string | number | null)[] | null | undefined;

export interface RecordRow extends Record<string, Cell> {
  kind: RowKind;
  /** The `workKey` of its id. */
  key: string;
}

/** The columns that hold a field, with their SQL types. Lists of one field run side by side. */
export function columnsOfField(field: PaperField): Record<string, string> {
  const columns: Record<FieldKind, Record<string, string>> = {
    text: { [field]: 'VARCHAR' },
    integer: { [field]: 'INTEGER' },
    number: { [field]: 'DOUBLE' },
    context: { [field]: 'VARCHAR' },
    names: { [field]: 'VARCHAR[]' },
    authors: { authors: 'VARCHAR[]', affiliations: 'VARCHAR[]' },
    references: {
      citedKeys: 'VARCHAR[]',
      citedContexts: 'VARCHAR[]',
      citedYears: 'INTEGER[]',
      citedDetails: 'VARCHAR[]',
    },
  };
  return columns[PAPER_FIELDS[field]];
}

const SCALAR_FIELDS = fieldsOfKind('text', 'integer', 'number');
const NAME_FIELDS = fieldsOfKind('names');

const hasName = (name: Organisation) =>
  Boolean(typeof name === 'string' ? name.trim() : name.id || name.name.trim());

const contextCell = (context: ContextName | undefined) =>
  context && (hasName(context) || context.abbreviations?.[0]?.trim()) ? encodeContext(context) : null;

/** Undefined if no item has a value, so that most rows spend nothing on what their source lacks. */
function listCell<Item>(items: Item[] | undefined, valueOf: (item: Item) => string | number | null): Cell {
  const values = items?.map(valueOf);
  return values?.some((value) => value !== null) ? values : undefined;
}

const detailsOf = ({ author, volume, page }: Reference) =>
  author || volume || page ? joinParts([author, volume, page]) : null;

export function rowOfRecord(kind: RowKind, record: PaperPart): RecordRow {
  const row: RecordRow = { kind, key: workKey(record.id), venue: contextCell(record.venue) ?? undefined };
  for (const field of SCALAR_FIELDS) if (record[field] !== '') row[field] = record[field];
  for (const field of NAME_FIELDS) row[field] = listCell(record[field]?.filter(hasName), encodeName);
  const { authors, references } = record;
  row.authors = authors?.map((author, place) =>
    encodeAuthor(author.unidentified ? { ...author, privateId: `${record.id}#${place + 1}` } : author),
  );
  row.affiliations = listCell(
    authors,
    ({ institutions }) => institutions?.filter(hasName).map(encodeName).join(BETWEEN_ITEMS) || null,
  );
  row.citedKeys = references?.map(({ id }) => (id && workKey(id)) || null);
  row.citedContexts = listCell(references, ({ context }) => contextCell(context));
  row.citedYears = listCell(references, ({ year }) => (isYear(year) ? year : null));
  row.citedDetails = listCell(references, detailsOf);
  return row;
}

function organisationOf(mention: string): Organisation {
  const named = decodeName(mention);
  return named.id ? named : named.name;
}

/** The record that imports again as the same row. */
export function recordOfRow(row: Record<string, Cell>): PaperRecord {
  const listOf = <Item = string>(column: string) => (row[column] ?? []) as (Item | null)[];
  const mentionsOf = (column: string) => [...new Set(listOf(column) as string[])];
  const contextOf = (mention: Cell) => (mention ? decodeContext(mention as string) : undefined);
  const authors = (listOf('authors') as string[]).map((mention, at): AuthorName => {
    const { privateId, ...author } = decodeAuthor(mention);
    const institutions = listOf('affiliations')[at]?.split(BETWEEN_ITEMS).map(organisationOf);
    return { ...author, unidentified: privateId ? true : undefined, institutions };
  });
  const references = listOf('citedKeys').map((id, at): Reference => {
    const [author, volume, page] = partsOf(listOf('citedDetails')[at] ?? '');
    const context = contextOf(listOf('citedContexts')[at]);
    return {
      id: id ?? undefined,
      context,
      year: listOf<number>('citedYears')[at] ?? undefined,
      author,
      volume,
      page,
    };
  });
  return {
    ...Object.fromEntries(SCALAR_FIELDS.map((field) => [field, row[field] ?? undefined])),
    ...Object.fromEntries(NAME_FIELDS.map((field) => [field, mentionsOf(field).map(organisationOf)])),
    concepts: mentionsOf('concepts').map(decodeName),
    venue: contextOf(row.venue),
    authors,
    references,
  } as PaperRecord;
}

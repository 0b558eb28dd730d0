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

const contextOf = (mention: Cell) => (mention ? decodeContext(mention as string) : undefined);

const listIn = <Item = string>(row: Record<string, Cell>, column: string) => (row[column] ?? []) as Item[];

function authorsOf(row: Record<string, Cell>): AuthorName[] {
  const affiliations = listIn<string | null>(row, 'affiliations');
  return listIn(row, 'authors').map((mention, at) => {
    const { name, id, orcid, researcherId, privateId } = decodeAuthor(mention);
    const institutions = affiliations[at]?.split(BETWEEN_ITEMS).map(organisationOf);
    return { name, id, orcid, researcherId, unidentified: privateId ? true : undefined, institutions };
  });
}

function referencesOf(row: Record<string, Cell>): Reference[] {
  const contexts = listIn<string | null>(row, 'citedContexts');
  const years = listIn<number | null>(row, 'citedYears');
  const details = listIn<string | null>(row, 'citedDetails');
  return listIn<string | null>(row, 'citedKeys').map((key, at) => {
    const [id, context, year] = [key ?? undefined, contextOf(contexts[at]), years[at] ?? undefined];
    if (!details[at]) return { id, context, year };
    const [author, volume, page] = partsOf(details[at]);
    return { id, context, year, author, volume, page };
  });
}

/** The record that imports again as the same row. */
export function recordOfRow(row: Record<string, Cell>): PaperRecord {
  const record: Partial<Record<PaperField, unknown>> = {};
  for (const field of SCALAR_FIELDS) record[field] = row[field] ?? undefined;
  for (const field of NAME_FIELDS)
    record[field] = [...new Set(listIn(row, field))].map(field === 'concepts' ? decodeName : organisationOf);
  record.venue = contextOf(row.venue);
  record.authors = authorsOf(row);
  record.references = referencesOf(row);
  return record as PaperRecord;
}

import { unguardCell } from '../common/csv-line.js';
import { messageOf } from '../common/errors.js';
import {
  type FieldKind,
  PAPER_FIELD_NAMES,
  PAPER_FIELDS,
  type PaperField,
} from '../corpus/records/paper-fields.js';
import type { PaperRecord } from '../corpus/records/record.js';
import type { TableFormat } from './input/table.js';
import { ownRecordReader } from './json-lines.js';

// A version is JSON text, since it may not fit 32 bits, and a spreadsheet would round it.
const cellKind = (kind: FieldKind): 'text' | 'integer' | 'json' =>
  kind === 'text' || kind === 'integer' ? kind : 'json';

/** The columns of exported papers: every field of a record. `json` cells hold JSON text. */
export const PAPER_COLUMNS = Object.fromEntries(
  PAPER_FIELD_NAMES.map((name) => [name, cellKind(PAPER_FIELDS[name])]),
) as Record<PaperField, ReturnType<typeof cellKind>>;

/** Every release has written these, and no other table has them all. */
const TELLING_COLUMNS = [
  'source',
  'id',
  'year',
  'version',
  'citationCount',
  'venue',
  'documentTypes',
  'references',
  'labels',
];

type PaperRow = Record<PaperField, string | number | null>;

/** A paper as a row that imports again without loss. */
export function paperRow(record: PaperRecord): PaperRow {
  const row: Partial<Record<PaperField, unknown>> = {};
  for (const name of PAPER_FIELD_NAMES) {
    const value = record[name] ?? null;
    row[name] = value !== null && PAPER_COLUMNS[name] === 'json' ? JSON.stringify(value) : value;
  }
  return row as PaperRow;
}

/** Reads exported papers back. Further columns, such as scores, are left out. */
export const paperTable = ({ guarded }: { guarded: boolean }): TableFormat => ({
  name: 'Surprisal paper table',
  recognises: (columns) => columns.hasAll(...TELLING_COLUMNS),
  reader(columns, reading) {
    const indexes = PAPER_FIELD_NAMES.map((name) => columns.indexOf(name));
    columns.ignore(...columns.names);
    const readRecord = ownRecordReader(reading);
    function valueOf(name: PaperField, cell: string | undefined): unknown {
      if (!cell) return undefined;
      if (PAPER_COLUMNS[name] === 'text') return guarded ? unguardCell(cell) : cell;
      try {
        return JSON.parse(cell);
      } catch (error) {
        throw reading.error(`The "${name}" cell is not JSON (${messageOf(error)}). Export the papers again.`);
      }
    }
    return {
      row: (row) =>
        readRecord(
          Object.fromEntries(PAPER_FIELD_NAMES.map((name, at) => [name, valueOf(name, row[indexes[at]])])),
        ),
    };
  },
});

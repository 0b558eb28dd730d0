import { messageOf } from '../common/errors.js';
import type { PaperRecord } from '../corpus/record.js';
import type { TableFormat } from './input/table.js';
import { readOwnRecord } from './json-lines.js';

/** The columns of exported papers: every field of a record. `json` cells hold JSON text. */
export const PAPER_COLUMNS = {
  source: 'text',
  id: 'text',
  year: 'integer',
  // Text, since a version may not fit 32 bits, and a spreadsheet would round it.
  version: 'json',
  title: 'text',
  doi: 'text',
  pmid: 'text',
  citationCount: 'integer',
  venue: 'json',
  documentTypes: 'json',
  authors: 'json',
  concepts: 'json',
  references: 'json',
  funders: 'json',
  institutions: 'json',
  labels: 'json',
} as const satisfies Partial<Record<keyof PaperRecord, 'text' | 'integer' | 'json'>>;

const NAMES = Object.keys(PAPER_COLUMNS) as (keyof typeof PAPER_COLUMNS)[];

type PaperRow = Record<keyof typeof PAPER_COLUMNS, string | number | null>;

/** A paper as a row that imports again without loss. For CSV, pass its text through `guardCell`. */
export function paperRow(record: PaperRecord): PaperRow {
  const cells = NAMES.map((name) => {
    const value = record[name] ?? null;
    return [name, value !== null && PAPER_COLUMNS[name] === 'json' ? JSON.stringify(value) : value];
  });
  return Object.fromEntries(cells) as PaperRow;
}

/** Keeps a spreadsheet from running text as a formula. Apostrophes are guarded too, so that it can be undone. */
export const guardCell = (text: string): string => text.replace(/^(?=[=+\-@\t\r'])/, "'");

export const unguardCell = (text: string): string => text.replace(/^'(?=[=+\-@\t\r'])/, '');

/** Reads exported papers back. Further columns, such as scores, are left out. */
export const paperTable = ({ guarded }: { guarded: boolean }): TableFormat => ({
  name: 'Surprisal paper table',
  recognises: (columns) => columns.hasAll(...NAMES),
  reader(columns, reading) {
    const indexes = NAMES.map((name) => columns.indexOf(name));
    function valueOf(name: keyof typeof PAPER_COLUMNS, cell: string | undefined): unknown {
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
        readOwnRecord(
          Object.fromEntries(NAMES.map((name, at) => [name, valueOf(name, row[indexes[at]])])),
          reading,
        ),
    };
  },
});

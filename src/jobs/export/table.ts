import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileWriter, parquetWriteRows } from 'hyparquet-writer';
import { csvLine } from '../../common/csv-line.js';
import { UserError } from '../../common/errors.js';
import { groupsOf } from '../../common/groups.js';
import { writeOutput, writePieces, type OutputFile } from './output-file.js';

export const EXPORT_FORMATS = ['csv', 'jsonl', 'parquet'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export type Row = Record<string, string | number | boolean | null>;
export type ColumnTypes = Record<string, 'STRING' | 'INT32' | 'DOUBLE' | 'BOOLEAN'>;

/** A row to copy and fill. One that grew a column at a time would be a hash table, which is several times slower. */
export const blankRow = (columns: ColumnTypes): Row =>
  Object.fromEntries(Object.keys(columns).map((name) => [name, null]));

export interface Table {
  columns: ColumnTypes;
  /** Made one at a time, as they are written. */
  rows: Iterable<Row>;
  /** JSON Lines, where those are not simply the rows. */
  lines?: Iterable<string>;
}

/** A table whose rows must be waited for, some at a time. */
export interface StreamedTable {
  columns: ColumnTypes;
  parts: AsyncIterable<Omit<Table, 'columns'>>;
}

export interface Destination {
  /** Standard output if absent. */
  output?: string;
  format?: string;
  force?: boolean;
}

const ROWS_A_WRITE = 500;
const ROWS_A_GROUP = 20_000;

/** As named, or else by the file's ending. */
export function formatOf({ output, format }: Destination): ExportFormat {
  const wanted = format ?? (output ? extname(output).toLowerCase().slice(1) : 'csv');
  const chosen = EXPORT_FORMATS.find((known) => known === wanted);
  if (!chosen && format)
    throw new UserError(`A table is written as csv, jsonl or parquet, and not as ${format}.`);
  if (!chosen) throw new UserError(`End "${output}" in .csv, .jsonl or .parquet, or choose with --format.`);
  if (chosen === 'parquet' && !output)
    throw new UserError('Parquet is written to a file. Name one with --output.');
  return chosen;
}

const partsOf = (table: Table | StreamedTable) => ('parts' in table ? table.parts : [table]);

function* linesOf({ columns, rows, lines }: Table, format: ExportFormat): Generator<string> {
  if (format === 'csv') {
    const names = Object.keys(columns);
    for (const row of rows) yield csvLine(names.map((name) => row[name]));
  } else if (lines) yield* lines;
  else for (const row of rows) yield `${JSON.stringify(row)}\n`;
}

async function* text(table: Table | StreamedTable, format: ExportFormat): AsyncGenerator<Iterable<string>> {
  const { columns } = table;
  if (format === 'csv') yield [csvLine(Object.keys(columns))];
  for await (const part of partsOf(table)) yield linesOf({ ...part, columns }, format);
}

/** The Parquet writer never waits, so its rows do: otherwise Ctrl-C would go unheard until the end. */
async function* withPauses(table: Table | StreamedTable): AsyncGenerator<Row> {
  for await (const { rows } of partsOf(table)) {
    for (const group of groupsOf(rows, ROWS_A_WRITE)) {
      yield* group;
      await setImmediate();
    }
  }
}

/** Scores seldom repeat, and nobody skips rows by their range. Looking for either took a third of the writer's time. */
const parquetColumn = ([name, type]: [string, ColumnTypes[string]]) =>
  type === 'DOUBLE' ? { name, type, encoding: 'PLAIN' as const, statistics: false } : { name, type };

/** Streams a table to its file (see `writeOutput`), or to standard output. */
export async function writeTable(
  table: Table | StreamedTable,
  destination: Destination & Pick<OutputFile, 'kind' | 'inputs'>,
  provenance: object,
): Promise<void> {
  const format = formatOf(destination);
  const { output } = destination;
  if (format !== 'parquet' || !output) return writePieces(destination, text(table, format));
  await writeOutput({ ...destination, output }, async (path) => {
    await parquetWriteRows({
      writer: fileWriter(path),
      rows: withPauses(table),
      columns: Object.entries(table.columns).map(parquetColumn),
      rowGroupSize: ROWS_A_GROUP,
      kvMetadata: [{ key: 'surprisal', value: JSON.stringify(provenance) }],
    });
  });
}

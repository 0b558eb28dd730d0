import type { Reading } from '../reading.js';
import { Columns } from './columns.js';

export interface RowReader {
  /** Mends a row whose cells do not stand under their headers. */
  align?: (cells: string[]) => string[];
  row(cells: string[]): void;
  end?(): void;
}

export interface TableFormat {
  name: string;
  /** When tab-delimited, its quotes are plain characters. */
  literalQuotes?: boolean;
  recognises(columns: Columns, reading: Reading): boolean;
  reader(columns: Columns, reading: Reading): RowReader;
}

/** Titles and notes may fill the rows above the header. */
export const LAST_HEADER_ROW = 30;

/** The first of `rows` that is the header of one of `formats`. */
export function findHeader(
  rows: string[][],
  formats: TableFormat[],
  reading: Reading,
): { format: TableFormat; index: number } | undefined {
  for (const [index, row] of rows.slice(0, LAST_HEADER_ROW).entries()) {
    const columns = new Columns(row, reading);
    const format = formats.find((candidate) => candidate.recognises(columns, reading));
    if (format) return { format, index };
  }
  return undefined;
}

/** Takes a table's rows from its header on, and hands the sound ones to the format. */
export class TableRows {
  private header: string[] = [];
  private reader?: RowReader;
  private lastWasShort = false;

  constructor(
    private readonly format: TableFormat,
    private readonly reading: Reading,
  ) {}

  add(given: string[], line: number): void {
    const { reading, header } = this;
    if (given.every(isBlank)) return;
    const cells = this.reader?.align?.(given) ?? given;
    reading.line = line;
    if (!this.reader) {
      this.header = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
      this.reader = this.format.reader(new Columns(cells, reading), reading);
      return;
    }
    // Files that were joined end to end repeat their header.
    if (header.every((name, index) => name === cells[index]?.replace('\ufeff', ''))) return;
    reading.records++;
    this.lastWasShort = cells.length < header.length;
    if (this.lastWasShort) reading.sink.tally('rows with fewer cells than the header');
    if (cells.length <= header.length || cells.slice(header.length).every(isBlank)) this.reader.row(cells);
    else reading.skip('more cells than the header: put quotes around values that hold the separator');
  }

  end(lastLineEnded = true): void {
    if (this.lastWasShort && !lastLineEnded)
      throw this.reading.cutShort('its last row stops before the last column');
    this.reader?.end?.();
  }
}

const isBlank = (cell: string): boolean => cell.trim() === '';

/** No row is the header of a known table. The message shows the likeliest one. */
export class UnknownTable extends Error {}

export function unknownTable(rows: string[][]): UnknownTable {
  const filled = rows.slice(0, LAST_HEADER_ROW).map((row) => row.filter((cell) => !isBlank(cell)));
  const widest = filled.reduce((best, row) => (row.length > best.length ? row : best), []);
  const header = filled.find((row) => 2 * row.length > widest.length) ?? [];
  return new UnknownTable(`The header seems to be: ${JSON.stringify(header.join(', ').slice(0, 300))}.`);
}

/** A workbook's or a Parquet file's value as delimited text would give it. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value;
  if (typeof value === 'bigint') return value.toString();
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? item.toString() : item));
}

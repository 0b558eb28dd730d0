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
  /** `sample` holds the first rows, which show how the table writes its lists. They are then read like the rest. */
  reader(columns: Columns, reading: Reading, sample: string[][]): RowReader;
}

/** Titles and notes may fill the rows above the header. */
export const LAST_HEADER_ROW = 30;
const SAMPLE_ROWS = 300;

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
  private readonly first: { cells: string[]; line: number }[] = [];
  private header: string[] = [];
  private reader?: RowReader;
  /** The columns that are not read, and have been blank so far. */
  private unread: number[] = [];
  private lastWasShort = false;

  constructor(
    private readonly format: TableFormat,
    private readonly reading: Reading,
    /** R writes a name before each row, with no header above them. */
    private readonly mayNameRows = false,
  ) {}

  add(cells: string[], line: number): void {
    if (cells.every(isBlank)) return;
    if (this.reader) this.read(this.reader, cells, line);
    else if (this.first.push({ cells, line }) > SAMPLE_ROWS) this.start();
  }

  end(lastLineEnded = true): void {
    if (!this.reader && this.first.length > 0) this.start();
    if (this.lastWasShort && !lastLineEnded)
      throw this.reading.cutShort('its last row stops before the last column');
    this.reader?.end?.();
  }

  private start(): void {
    const [header, ...rows] = this.first.splice(0);
    const sample = rows.map(({ cells }) => cells);
    const names =
      this.mayNameRows && hasRowNames(header.cells, sample) ? ['', ...header.cells] : header.cells;
    const columns = new Columns(names, this.reading);
    this.header = names.slice(0, names.findLastIndex((name) => !isBlank(name)) + 1);
    this.reading.line = header.line;
    this.reader = this.format.reader(columns, this.reading, sample);
    this.unread = columns.unread();
    for (const { cells, line } of rows) this.read(this.reader, cells, line);
  }

  private read(reader: RowReader, given: string[], line: number): void {
    const { reading, header } = this;
    const cells = reader.align?.(given) ?? given;
    reading.line = line;
    // Files that were joined end to end repeat their header.
    if (header.every((name, index) => name === cells[index]?.replace('\ufeff', ''))) return;
    reading.records++;
    this.noteUnread(cells);
    this.lastWasShort = cells.length < header.length;
    if (this.lastWasShort) reading.sink.tally('rows with fewer cells than the header');
    if (cells.length <= header.length || cells.slice(header.length).every(isBlank)) reader.row(cells);
    else reading.skip('more cells than the header: put quotes around values that hold the separator');
  }

  private noteUnread(cells: string[]): void {
    if (!this.unread.some((index) => cells[index])) return;
    for (const index of this.unread) if (cells[index]) this.reading.unread.add(this.header[index].trim());
    this.unread = this.unread.filter((index) => !cells[index]);
  }
}

const isBlank = (cell: string): boolean => cell.trim() === '';

const hasRowNames = (header: string[], rows: string[][]): boolean =>
  rows.every((row) => row.length === header.length + 1) &&
  rows.some((row) => !isBlank(row[header.length])) &&
  new Set(rows.map(([name]) => name)).size === rows.length;

/** No row is the header of a known table. The message shows the likeliest one. */
export class UnknownTable extends Error {
  readonly header: string[];

  constructor(rows: string[][]) {
    const filled = rows.slice(0, LAST_HEADER_ROW).map((row) => row.filter((cell) => !isBlank(cell)));
    const widest = filled.reduce((best, row) => (row.length > best.length ? row : best), []);
    const header = filled.find((row) => 2 * row.length > widest.length) ?? [];
    super(`The header seems to be: ${JSON.stringify(header.join(', ').slice(0, 300))}.`);
    this.header = header;
  }
}

/** A workbook's or a Parquet file's value as delimited text would give it. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value;
  if (typeof value === 'bigint') return value.toString();
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? item.toString() : item));
}

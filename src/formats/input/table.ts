import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { LARGEST_RECORD, type Reading } from '../reading.js';
import { Columns } from './columns.js';
import { eachLine, LINE_END, type Text } from './text.js';

export interface RowReader {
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

const DELIMITERS = ['\t', ',', ';', '|'];

/** The first of `rows` that is the header of one of `formats`. */
export function findHeader(
  rows: string[][],
  formats: TableFormat[],
  reading: Reading,
): { format: TableFormat; index: number } | undefined {
  for (const [index, row] of rows.slice(0, LAST_HEADER_ROW).entries()) {
    const columns = new Columns(row);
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

  add(cells: string[], line: number): void {
    const { reading, header } = this;
    if (cells.every(isBlank)) return;
    reading.line = line;
    if (!this.reader) {
      this.header = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
      this.reader = this.format.reader(new Columns(cells), reading);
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

function delimiterOf(line: string): string {
  const bare = line.replace(/"[^"]*"/g, '');
  const counts = DELIMITERS.map((delimiter) => bare.split(delimiter).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** The first rows, split well enough to recognise a header. */
export const firstRows = (text: Text): string[][] =>
  text.head.split(LINE_END, LAST_HEADER_ROW).map((line) => line.split(delimiterOf(line)));

/** Reads delimited text as the first of `formats` whose header it has, and returns that format's name. */
export async function readDelimited(
  text: Text,
  formats: TableFormat[],
  reading: Reading,
): Promise<string | undefined> {
  const found = findHeader(firstRows(text), formats, reading);
  if (!found) return undefined;
  const header = text.head.split(LINE_END, LAST_HEADER_ROW)[found.index];
  const delimiter = delimiterOf(header);
  const rows = new TableRows(found.format, reading);
  const literal = found.format.literalQuotes && delimiter === '\t' && !header.includes('"');
  rows.end(
    await (literal
      ? readLiteral(text, found.index, rows, reading)
      : readQuoted(text, found.index, delimiter, rows, reading)),
  );
  return found.format.name;
}

/** Returns whether the last line has its end. */
async function readLiteral(
  text: Text,
  linesAbove: number,
  rows: TableRows,
  reading: Reading,
): Promise<boolean> {
  let lastLineEnded = true;
  await eachLine(text, reading, (line, number, ended) => {
    if (number > linesAbove) rows.add(line.split('\t'), number);
    lastLineEnded = ended;
  });
  return lastLineEnded;
}

/** Returns whether the last line has its end. */
async function readQuoted(
  text: Text,
  linesAbove: number,
  delimiter: string,
  rows: TableRows,
  reading: Reading,
): Promise<boolean> {
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LARGEST_RECORD,
  });
  let line = 1;
  let lastChunk = '';
  // Rows are taken as the parser pushes them: a trip through the stream for each one would double the time.
  parser.push = (cells: string[] | null) => {
    if (cells && line > linesAbove) rows.add(cells, line);
    line = parser.info.lines + 1;
    return true;
  };
  const done = finished(parser, { readable: false }).catch((error: unknown) => error);
  for await (const chunk of text.chunks) {
    parser.write(chunk);
    if (parser.errored) break;
    lastChunk = chunk || lastChunk;
  }
  parser.end();
  const error = await done;
  if (!error) return /[\r\n]$/.test(lastChunk);
  if (!(error instanceof CsvError)) throw error as Error;
  reading.line = line;
  if (error.code === 'CSV_MAX_RECORD_SIZE') reading.checkSize(Infinity);
  throw reading.cutShort('a quote that opens in this row is never closed');
}

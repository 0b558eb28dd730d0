import { finished } from 'node:stream/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { LARGEST_RECORD, type Reading } from '../reading.js';
import { LineNumbers } from './line-numbers.js';
import { findHeader, LAST_HEADER_ROW, type TableFormat, TableRows, UnknownTable } from './table.js';
import { eachLine, LINE_END, type Text, wholeLines } from './text.js';

const DELIMITERS = ['\t', ',', ';', '|'];

interface Header {
  /** Counted from 1. */
  line: number;
  /** The characters above it. */
  offset: number;
  delimiter: string;
  width: number;
  /** Its names are in quotes, as R writes them. */
  isQuoted: boolean;
}

function delimiterOf(line: string): string {
  // R's `write.table` parts quoted cells with a space.
  if (/^"[^"]*"(?: "[^"]*")+\s*$/.test(line)) return ' ';
  const bare = line.replace(/"[^"]*"/g, '');
  const counts = DELIMITERS.map((delimiter) => bare.split(delimiter).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** Enough to recognise a header, in lines that may be titles with stray quotes. */
const roughCells = (line: string, delimiter: string): string[] =>
  line.replace(/"[^"]*"/g, (quoted) => quoted.slice(1, -1).replaceAll(delimiter, '_')).split(delimiter);

/** Reads delimited text as the first of `formats` whose header it has, and returns that format's name. */
export async function readDelimited(text: Text, formats: TableFormat[], reading: Reading): Promise<string> {
  const lines = text.head.split(/(?<=\n|\r(?!\n))/, LAST_HEADER_ROW);
  const firstRows = lines.map((line) => roughCells(line.trimEnd(), delimiterOf(line)));
  const found = findHeader(firstRows, formats, reading);
  if (!found) throw new UnknownTable(firstRows);
  const { format, index } = found;
  const header = {
    line: index + 1,
    offset: lines.slice(0, index).join('').length,
    delimiter: delimiterOf(lines[index]),
    width: firstRows[index].length,
    isQuoted: lines[index].startsWith('"'),
  };
  const rows = new TableRows(format, reading, header.isQuoted || header.delimiter === '\t');
  const isLiteral = format.literalQuotes && header.delimiter === '\t' && !lines[index].includes('"');
  await (isLiteral ? readLiteral : readQuoted)(text, header, rows, reading);
  return format.name;
}

async function readLiteral(text: Text, header: Header, rows: TableRows, reading: Reading): Promise<void> {
  let lastLineEnded = true;
  await eachLine(text, reading, (line, number, ended) => {
    if (line && number >= header.line) rows.add(line.split(header.delimiter), number);
    lastLineEnded = ended;
  });
  rows.end(lastLineEnded);
}

async function readQuoted(text: Text, header: Header, rows: TableRows, reading: Reading): Promise<void> {
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    // The parser builds an error for each row of another width, even one that it then lets pass.
    skip_empty_lines: true,
    max_record_size: LARGEST_RECORD,
    // Rows are taken after each piece of text, so it never needs to wait for a reader.
    readableHighWaterMark: 2 ** 30,
  } as Options);
  const outcome = finished(parser, { readable: false }).catch((error: unknown) => error);
  const numbers = new LineNumbers(header.line);
  function takeRows(): void {
    for (let cells: string[] | null; (cells = parser.read() as string[] | null);) {
      reading.line = numbers.nextRow();
      const spansLines = cells.some((cell) => cell.includes('\n') || cell.includes('\r'));
      if (spansLines && cells.some((cell) => swallowsRows(cell, header))) throw openQuote(reading);
      rows.add(cells, reading.line);
      numbers.pass(spansLines ? cells.join().split(LINE_END).length : 1);
    }
  }

  const standardise = standardiser(header);
  let { offset } = header;
  let lastLines = '';
  for await (const lines of wholeLines(text, reading)) {
    const standard = standardise(lines.slice(offset));
    numbers.add(standard);
    parser.write(standard);
    if (parser.errored) break;
    takeRows();
    offset = Math.max(0, offset - lines.length);
    lastLines = lines;
  }
  parser.end();
  const error = await outcome;
  takeRows();
  if (!error) return rows.end(/[\r\n]$/.test(lastLines));
  if (!(error instanceof CsvError)) throw error as Error;
  reading.line = numbers.nextRow();
  if (error.code === 'CSV_MAX_RECORD_SIZE') reading.checkSize(Infinity);
  throw openQuote(reading);
}

/** Empties long runs of blank rows, and doubles the quotes that R's `write.table` escapes with a backslash. */
function standardiser({ delimiter, isQuoted }: Header): (lines: string) => string {
  const blankLines = new RegExp(String.raw`(?<=^|[\r\n])(?:[ \t${delimiter}]*(?:\r?\n|\r(?!\n))){16,}`, 'g');
  // A cell may end in a backslash, or have one before a doubled quote. The first that can be only one way decides.
  const telling = new RegExp(`\\\\"(?:("[^${delimiter}\\r\\n"])|[^${delimiter}\\r\\n]|${delimiter} )`);
  let hasBackslashes = isQuoted ? undefined : false;
  return (lines) => {
    const found = hasBackslashes === undefined ? telling.exec(lines) : null;
    if (found) hasBackslashes = found[1] === undefined;
    return (hasBackslashes ? lines.replaceAll('\\"', '""') : lines).replace(blankLines, (run) =>
      run.replace(/[^\r\n]/g, ''),
    );
  };
}

/** The parser keeps a quote that was not closed properly, and all the rows up to the next one, in a single cell. */
const swallowsRows = (cell: string, { delimiter, width }: Header): boolean =>
  cell.startsWith('"') && LINE_END.test(cell) && cell.split(delimiter).length >= width;

const openQuote = (reading: Reading): Error =>
  reading.error(
    'A quote that opens in this row is not closed. Mend the row or, if the file is cut short, export it again.',
  );

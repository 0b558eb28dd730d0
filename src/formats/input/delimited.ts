import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { LARGEST_RECORD, type Reading } from '../reading.js';
import { findHeader, LAST_HEADER_ROW, type TableFormat, TableRows, unknownTable } from './table.js';
import { eachLine, LINE_END, type Text } from './text.js';

const DELIMITERS = ['\t', ',', ';', '|'];

function delimiterOf(line: string): string {
  const bare = line.replace(/"[^"]*"/g, '');
  const counts = DELIMITERS.map((delimiter) => bare.split(delimiter).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** Reads delimited text as the first of `formats` whose header it has, and returns that format's name. */
export async function readDelimited(text: Text, formats: TableFormat[], reading: Reading): Promise<string> {
  const lines = text.head.split(LINE_END, LAST_HEADER_ROW);
  // Quotes are not heeded yet: this is enough to recognise a header.
  const firstRows = lines.map((line) => line.split(delimiterOf(line)));
  const found = findHeader(firstRows, formats, reading);
  if (!found) throw unknownTable(firstRows);
  const header = lines[found.index];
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

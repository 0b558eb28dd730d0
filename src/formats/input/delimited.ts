import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { LARGEST_RECORD, type Reading } from '../reading.js';
import { findHeader, LAST_HEADER_ROW, type TableFormat, TableRows, unknownTable } from './table.js';
import { eachLine, LINE_END, type Text } from './text.js';

const DELIMITERS = ['\t', ',', ';', '|'];

interface Header {
  /** Counted from 1. */
  line: number;
  /** The characters above it. */
  offset: number;
  delimiter: string;
  width: number;
}

function delimiterOf(line: string): string {
  const bare = line.replace(/"[^"]*"/g, '');
  const counts = DELIMITERS.map((delimiter) => bare.split(delimiter).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** Reads delimited text as the first of `formats` whose header it has, and returns that format's name. */
export async function readDelimited(text: Text, formats: TableFormat[], reading: Reading): Promise<string> {
  const lines = text.head.split(/(?<=\n|\r(?!\n))/, LAST_HEADER_ROW);
  // Quotes are not heeded yet: this is enough to recognise a header.
  const firstRows = lines.map((line) => line.trimEnd().split(delimiterOf(line)));
  const found = findHeader(firstRows, formats, reading);
  if (!found) throw unknownTable(firstRows);
  const { format, index } = found;
  const header = {
    line: index + 1,
    offset: lines.slice(0, index).join('').length,
    delimiter: delimiterOf(lines[index]),
    width: firstRows[index].length,
  };
  const rows = new TableRows(format, reading);
  const isLiteral = format.literalQuotes && header.delimiter === '\t' && !lines[index].includes('"');
  await (isLiteral ? readLiteral : readQuoted)(text, header, rows, reading);
  return format.name;
}

async function readLiteral(text: Text, header: Header, rows: TableRows, reading: Reading): Promise<void> {
  let lastLineEnded = true;
  await eachLine(text, reading, (line, number, ended) => {
    if (number >= header.line) rows.add(line.split(header.delimiter), number);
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
    max_record_size: LARGEST_RECORD,
  });
  let { line, offset } = header;
  let linesParsed = 0;
  // Rows are taken as the parser pushes them, which saves a trip through the stream for each.
  parser.push = (cells: string[] | null) => {
    if (!cells) return true;
    const spansLines = parser.info.lines > linesParsed + 1;
    linesParsed = parser.info.lines;
    reading.line = line;
    if (spansLines && cells.some((cell) => swallowsRows(cell, header))) throw openQuote(reading);
    rows.add(cells, line);
    line += spansLines ? cells.join().split(LINE_END).length : 1;
    return true;
  };
  const outcome = finished(parser, { readable: false }).catch((error: unknown) => error);
  let lastChunk = '';
  for await (const chunk of text.chunks) {
    parser.write(chunk.slice(offset));
    if (parser.errored) break;
    offset = Math.max(0, offset - chunk.length);
    lastChunk = chunk || lastChunk;
  }
  parser.end();
  const error = await outcome;
  if (!error) return rows.end(/[\r\n]$/.test(lastChunk));
  if (!(error instanceof CsvError)) throw error as Error;
  reading.line = line;
  if (error.code === 'CSV_MAX_RECORD_SIZE') reading.checkSize(Infinity);
  throw openQuote(reading);
}

/** The parser keeps a quote that was not closed properly, and all the rows up to the next one, in a single cell. */
const swallowsRows = (cell: string, { delimiter, width }: Header): boolean =>
  cell.startsWith('"') && LINE_END.test(cell) && cell.split(delimiter).length >= width;

const openQuote = (reading: Reading): Error =>
  reading.error(
    'A quote that opens in this row is not closed. Mend the row or, if the file is cut short, export it again.',
  );

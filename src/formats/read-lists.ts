import { UserError } from '../common/errors.js';
import { Intake } from '../corpus/records/intake.js';
import type { RecordSink } from '../corpus/records/record.js';
import { parseDoi } from '../corpus/records/work-ids.js';
import { type Input, isWorkbook, listFiles, unpack } from './input/files.js';
import { isParquet } from './input/parquet.js';
import { type TableFormat, UnknownTable } from './input/table.js';
import { eachLine, textOf } from './input/text.js';
import { readTable } from './read-table.js';
import { Reading } from './reading.js';
import { aliasTable } from './tables/aliases.js';
import { labelTable, removalTable } from './tables/annotations.js';
import { headersOf } from './tables/field-columns.js';

async function* inputsAt(path: string): AsyncGenerator<Input> {
  for (const file of await listFiles([path])) yield* unpack(file, () => undefined);
}

/** Returns the number of rows. */
async function readAs(format: TableFormat, needs: string, input: Input, sink: RecordSink): Promise<number> {
  const reading = new Reading(input.path, sink, {});
  await readTable(input, [format], reading).catch((error: unknown) => {
    throw error instanceof UnknownTable ? reading.error(`${needs} ${error.message}`) : error;
  });
  return reading.records;
}

async function readAllAs(
  format: TableFormat,
  needs: string,
  path: string,
  sink: RecordSink,
): Promise<number> {
  let rows = 0;
  for await (const input of inputsAt(path)) rows += await readAs(format, needs, input, sink);
  return rows;
}

/** Reads a table of papers and their labels. Returns the number of rows. */
export const readLabels = (path: string, sink: RecordSink): Promise<number> =>
  readAllAs(
    labelTable,
    'A table of labels needs a header with "id" (or "doi" or "pmid") and "label".',
    path,
    sink,
  );

/** Reads a table of names to merge or leave out. Returns the number of rows. */
export const readAliases = (path: string, sink: RecordSink): Promise<number> =>
  readAllAs(aliasTable, 'A table of aliases needs a header with "kind", "from" and "to".', path, sink);

/** Reads the ids, DOIs or PMIDs of papers to remove: one on each line, or a table's column. Returns their number. */
export async function readRemovals(path: string, sink: RecordSink): Promise<number> {
  let count = 0;
  for await (const input of inputsAt(path)) {
    // An id has a digit, which a header lacks.
    if (/\d/.test(firstValue(input)) && !isWorkbook(input) && !isParquet(input)) {
      count += await eachListed(input, sink, (id) => sink.deletion(id));
    } else {
      const needs = 'Give one id, DOI or PMID on each line, or a table with an "id", "doi" or "pmid" column.';
      count += await readAs(removalTable, needs, input, sink);
    }
  }
  if (count === 0) throw new UserError(`${path} names no paper. Give one id, DOI or PMID on each line.`);
  return count;
}

const firstValue = (input: Input): string => unquoted(/\S.*/.exec(textOf(input).head)?.[0] ?? '');

/** Visits the first value of each line that has one, and returns their number. */
async function eachListed(
  input: Input,
  sink: RecordSink,
  visit: (value: string, reading: Reading) => void,
): Promise<number> {
  const reading = new Reading(input.path, sink, {});
  await eachLine(textOf(input), reading, (line, number) => {
    reading.line = number;
    if (!line.trim()) return;
    reading.records++;
    visit(unquoted(line), reading);
  });
  return reading.records;
}

/** The distinct DOIs of a list with one on each line, or of a table with a DOI column. */
export async function readIdList(path: string): Promise<string[]> {
  const dois = new Set<string>();
  const sink = new Intake();
  function add(text: string, reading: Reading): void {
    const doi = parseDoi(text);
    if (!doi)
      throw reading.error(
        `"${text.slice(0, 80)}" is not a DOI. Give one such as 10.1000/abc, or remove the row.`,
      );
    dois.add(doi);
  }
  const doiTable: TableFormat = {
    name: 'Table of DOIs',
    recognises: (columns, reading) => columns.hasAny(...headersOf('doi', reading), 'dois', 'di'),
    reader(columns, reading) {
      const doi = columns.cell(...headersOf('doi', reading), 'dois', 'di');
      return { row: (row) => add(doi(row), reading) };
    },
  };

  for await (const input of inputsAt(path)) {
    if (parseDoi(firstValue(input))) await eachListed(input, sink, add);
    else await readAs(doiTable, 'Give one DOI on each line, or a table with a "doi" column.', input, sink);
  }
  for (const { reason, places } of sink.skips.values()) throw new UserError(`${places[0]}: ${reason}.`);
  if (dois.size === 0) throw new UserError(`${path} holds no DOI. Give one on each line.`);
  return [...dois];
}

/** The first value on a line, without the quotes or the separator that a spreadsheet adds. */
const unquoted = (line: string): string => line.trim().replace(/^"([^"]*)".*|[,;]*(\s.*)?$/s, '$1');

import { messageOf, UserError } from '../../common/errors.js';
import type { Reading } from '../reading.js';
import { type Input, wholeFile } from './files.js';
import { cellText, findHeader, type TableFormat, TableRows, UnknownTable } from './table.js';

/** Reads the sheet of an xlsx workbook that holds one of `formats`, and returns that format's name. */
export async function readWorkbook(input: Input, formats: TableFormat[], reading: Reading): Promise<string> {
  const { default: readSheets } = await import('read-excel-file/node');
  const sheets = await readSheets(await wholeFile(input)).catch((error: unknown) => {
    throw new UserError(
      `${input.path} cannot be read as a workbook (${messageOf(error)}). Save it again as xlsx or CSV.`,
    );
  });
  const wanted = reading.options.sheet;
  const candidates = sheets
    .filter(({ sheet }) => wanted === undefined || sheet === wanted)
    .map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(cellText)) }));
  const tables = candidates.flatMap(({ sheet, rows }) => {
    const header = findHeader(rows, formats, reading);
    return header ? [{ sheet, rows, ...header }] : [];
  });
  if (candidates.length === 0 || tables.length > 1) {
    const names = (tables.length > 1 ? tables : sheets).map(({ sheet }) => `"${sheet}"`).join(', ');
    throw new UserError(`${input.path} has the sheets ${names}. Choose one with --sheet.`);
  }
  if (tables.length === 0) throw new UnknownTable(candidates[0].rows);

  const [{ rows, format, index }] = tables;
  const table = new TableRows(format, reading);
  for (let at = index; at < rows.length; at++) table.add(rows[at], at + 1);
  table.end();
  return format.name;
}

// With csv-stringify, a large export spent more time on writing its cells than on computing them.
import { guardCell } from '../../formats/paper-table.js';

const NEEDS_QUOTES = /[",\r\n]/;

function csvCell(value: string | number | boolean | null | undefined): string {
  if (value === null || value === undefined) return '';
  // `String` would keep each number's text in a cache, where it lives long enough to burden the collector.
  if (typeof value !== 'string') return Number.isFinite(value) ? JSON.stringify(value) : String(value);
  const text = guardCell(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of CSV, with its end. Text stays text in a spreadsheet. */
export const csvLine = (cells: Parameters<typeof csvCell>[0][]): string =>
  `${cells.map(csvCell).join(',')}\n`;

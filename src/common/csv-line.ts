// With csv-stringify, a large export spent more time on writing its cells than on computing them.

const NEEDS_QUOTES = /[",\r\n]/;
const NEEDS_GUARD = /^[=+\-@＝＋－＠\t\r']/;

export type CsvValue = string | number | boolean | null | undefined;

/** Keeps a spreadsheet from running text as a formula. Apostrophes are guarded too, so that it can be undone. */
export const guardCell = (text: string): string => (NEEDS_GUARD.test(text) ? `'${text}` : text);

export const unguardCell = (text: string): string =>
  text.startsWith("'") && NEEDS_GUARD.test(text.slice(1)) ? text.slice(1) : text;

function csvCell(value: CsvValue): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'string') return String(value);
  const text = guardCell(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of CSV, with its end. Text stays text in a spreadsheet. */
export function csvLine(cells: CsvValue[]): string {
  const texts = [];
  for (let start = 0, end; start < cells.length; start = end) {
    for (end = start; Number.isFinite(cells[end]);) end++;
    // A run of numbers is written at once. `String` would also cache each one's text, which burdens the collector.
    texts.push(end > start ? JSON.stringify(cells.slice(start, end)).slice(1, -1) : csvCell(cells[end++]));
  }
  return `${texts.join(',')}\n`;
}

import type { Reading } from '../reading.js';

/** Reads one column of a row. A column that the table lacks is blank. */
export type Cell = (row: string[]) => string;

/** Headers match whatever their case, spacing and punctuation. */
export const headerKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export class Columns {
  private readonly keys: string[];

  constructor(
    readonly names: string[],
    private readonly reading: Reading,
  ) {
    this.keys = names.map(headerKey);
  }

  /** How many columns have a name. */
  get count(): number {
    return this.keys.filter(Boolean).length;
  }

  /** The place of the first of `names` that the table has, or -1. */
  indexOf(...names: string[]): number {
    return names.map((name) => this.keys.indexOf(headerKey(name))).find((index) => index >= 0) ?? -1;
  }

  hasAny(...names: string[]): boolean {
    return this.indexOf(...names) >= 0;
  }

  hasAll(...names: string[]): boolean {
    return names.every((name) => this.hasAny(name));
  }

  cell(...names: string[]): Cell {
    const index = this.indexOf(...names);
    return index < 0 ? () => '' : (row) => row[index]?.trim() ?? '';
  }

  /** Like `cell`, undoing what spreadsheets and data frames do to an id that looks like a number. */
  id(...names: string[]): Cell {
    const cell = this.cell(...names);
    return (row) => {
      const text = cell(row);
      if (!/^\d+[.,\s]\d/.test(text)) return text;
      if (/^\d[.,]\d+E\+\d+$/i.test(text)) {
        throw this.reading.error(
          `A spreadsheet has rounded the id "${text}". Format the column as text and save it again.`,
        );
      }
      return /^\d{1,3}([,\s]\d{3})+$|^\d{1,3}(\.\d{3}){2,}$/.test(text)
        ? text.replace(/\D/g, '')
        : text.replace(/^(\d+)\.0$/, '$1');
    };
  }
}

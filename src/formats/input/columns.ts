import type { Reading } from '../reading.js';

/** Reads one column of a row. A column that the table lacks is blank. */
export type Cell = (row: string[]) => string;

const MISSING = /^(?:NA|#?N\/A|n\/a|NaN|nan|NaT|NULL|null|None|<NA>|[-–—]|character\(0\))$/;
const LONGEST_MISSING = 'character(0)'.length;
/** What pandas and R call a column of row numbers. */
const ROW_NUMBERS = /^(?:unnamed\d+|x?1?)$/;

/** Headers match whatever their case, spacing and punctuation, and whatever R made of a byte order mark. */
export const headerKey = (name: string): string =>
  name
    .replace(/^(?:ï\.\.|X\.U\.FEFF\.|ï»¿)/, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export class Columns {
  private readonly keys: string[];
  private readonly read = new Set<number>();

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

  /** The text as it stands, for a table in which "NA" may be a name. */
  verbatim(...names: string[]): Cell {
    const index = this.indexOf(...names);
    if (index < 0) return () => '';
    this.read.add(index);
    return (row) => row[index]?.trim() ?? '';
  }

  /** Any table may have been through R, pandas or a spreadsheet, so their marks for a missing value are blank. */
  cell(...names: string[]): Cell {
    const cell = this.verbatim(...names);
    return (row) => {
      const text = cell(row);
      return text.length <= LONGEST_MISSING && MISSING.test(text) ? '' : text;
    };
  }

  /** A cell for each field, from the first of its headers that the table has. */
  cells<Field extends string>(headers: Record<Field, string[]>): Record<Field, Cell> {
    const cells = Object.entries<string[]>(headers).map(([field, names]) => [field, this.cell(...names)]);
    return Object.fromEntries(cells) as Record<Field, Cell>;
  }

  /** For columns that are known and of no use, which the report need not name. */
  ignore(...names: string[]): void {
    for (const name of names) this.read.add(this.indexOf(name));
  }

  /** The places of the named columns for which no cell was asked. */
  unread(): number[] {
    return this.keys.flatMap((key, index) =>
      key && !ROW_NUMBERS.test(key) && !this.read.has(index) ? [index] : [],
    );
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

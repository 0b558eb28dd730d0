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

  constructor(readonly names: string[]) {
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
}

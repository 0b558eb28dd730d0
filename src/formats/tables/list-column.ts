import { type Cell, headerKey } from '../input/columns.js';
import { isObject, listOf, objectOf, stringOf } from '../input/json.js';
import { parsePythonLiteral, unescaped } from '../input/python-literal.js';
import type { Reading } from '../reading.js';
import { BETWEEN_IDS, familyGiven, splitList } from '../values.js';
import { showsFamilyFirst, splitAuthors, splitLastAuthors } from './author-list.js';

/** What a comma means in a column that has no other separator. */
export type Commas = 'part items' | 'part authors' | 'belong to items' | 'may part items';

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,]+)/g;

function nameIn(item: unknown): string {
  const entity = objectOf(isObject(item) && isObject(item.author) ? item.author : item);
  const name = entity.name ?? entity.display_name ?? entity.full_name ?? entity.id;
  return stringOf(name) ?? familyGiven(stringOf(entity.family), stringOf(entity.given));
}

/** A list as JSON, Python or R prints it. */
function bracketedItems(text: string): string[] | undefined {
  const objects = /^\[\s*\{/.test(text) ? parsePythonLiteral(text) : undefined;
  if (objects) return listOf(objects).map(nameIn).filter(Boolean);
  const inside = /^(?:\[\s*((?:["'\d].*)?)\]|(?:c|list)?\(\s*(["'].*["'],?)\s*\)|\{(["'][^:]*["'])\})$/s
    .exec(text)
    ?.slice(1)
    .join('');
  if (inside === undefined) return undefined;
  return Array.from(inside.matchAll(QUOTED), ([, double, single, bare]) =>
    bare === undefined ? unescaped(double ?? single).trim() : bare.replace(/^(?:NA|None|nan|null)$/, ''),
  ).filter(Boolean);
}

/** A column with several items in each cell. Only the column as a whole shows what its commas mean. */
export class ListColumn {
  private filled = 0;
  private parted = 0;
  private withCommas = 0;
  private familyFirst = 0;
  /** Rows still to come that have been counted already. */
  private sampledRows: number;
  private readonly ownSeparator: string | undefined;

  constructor(
    private readonly header: string,
    private readonly cell: Cell,
    private readonly commas: Commas,
    private readonly reading: Reading,
    sample: string[][],
  ) {
    this.ownSeparator = Object.entries(reading.options.columnSeparator ?? {}).find(
      ([name]) => headerKey(name) === headerKey(header),
    )?.[1];
    this.sampledRows = sample.length;
    for (const row of sample) this.observe(cell(row));
  }

  items(row: string[]): string[] {
    const text = this.cell(row);
    if (this.sampledRows-- <= 0) this.observe(text);
    if (!text) return [];
    const bracketed = bracketedItems(text);
    if (bracketed) return bracketed;
    const separator = this.chosenSeparator();
    if (this.commas === 'part authors') return this.authorsIn(text, separator);
    if (separator) return splitList(text, separator);
    if (this.commas !== 'part items' || !this.looksCommaParted(4)) return splitList(text, BETWEEN_IDS);
    this.reading.sink.tally(`cells of "${this.header}" parted at commas, as it has no ";" or "|"`);
    return splitList(text, ',');
  }

  /** Stops where commas may part the items or belong to them, as in a column of categories. */
  checkSeparator(): void {
    if (this.commas !== 'may part items' || this.chosenSeparator() || !this.looksCommaParted(2)) return;
    const option = (separator: string): string => `--column-separator "${this.header}=${separator}"`;
    throw this.reading.error(
      `The column "${this.header}" holds commas but no ";" or "|". Give ${option(',')} if they part its items, or ${option(';')} if each cell is one item.`,
    );
  }

  private observe(text: string): void {
    if (!text) return;
    this.filled++;
    if (BETWEEN_IDS.test(text) || /^(?:c\(|\[["'{])/.test(text)) this.parted++;
    else if (text.includes(',')) this.withCommas++;
    if (this.commas === 'part authors' && showsFamilyFirst(text)) this.familyFirst++;
  }

  private looksCommaParted(oneCellIn: number): boolean {
    return this.parted === 0 && oneCellIn * this.withCommas > this.filled;
  }

  /** A comma given for the whole table is not meant for a column that has a surer separator. */
  private chosenSeparator(): string | undefined {
    const { listSeparator } = this.reading.options;
    const isMeant = listSeparator?.trim() !== ',' || this.parted === 0;
    return this.ownSeparator ?? (isMeant ? listSeparator : undefined);
  }

  private authorsIn(text: string, separator: string | undefined): string[] {
    const isComma = separator?.trim() === ',';
    const items = splitList(text, separator && !isComma ? separator : BETWEEN_IDS);
    if (items.length > 1 || (separator && !isComma && (this.ownSeparator || this.parted > 0)))
      return items.flatMap(splitLastAuthors);
    return items.flatMap((item) => splitAuthors(item, 2 * this.familyFirst >= this.parted + this.withCommas));
  }
}

import type { Cell } from '../input/columns.js';
import type { Reading } from '../reading.js';
import { splitList } from '../values.js';

/** Some DOIs end in ";2-X", where the semicolon parts nothing. */
const SEPARATOR = /;(?!2-[\dA-Za-z#](?:$|[\s;|]))|[|\n]/;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,]+)/g;

/** A list as JSON or Python prints it. */
function bracketedItems(text: string): string[] | undefined {
  if (!/^\[\s*(?:["'\d].*)?\]$/s.test(text)) return undefined;
  return Array.from(text.slice(1, -1).matchAll(QUOTED), ([, double, single, bare]) =>
    (bare ?? double ?? single)
      .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, plain = '') =>
        code ? String.fromCharCode(parseInt(code, 16)) : String(plain),
      )
      .trim(),
  ).filter(Boolean);
}

/** A column with several items in each cell. */
export class ListColumn {
  private filled = 0;
  private parted = 0;
  private withCommas = 0;

  constructor(
    private readonly header: string,
    private readonly cell: Cell,
    private readonly reading: Reading,
    private readonly commasInItem: number,
  ) {}

  items(row: string[]): string[] {
    const text = this.cell(row);
    if (!text) return [];
    const bracketed = bracketedItems(text);
    const items = bracketed ?? splitList(text, this.reading.options.listSeparator || SEPARATOR);
    this.filled++;
    if (bracketed || items.length > 1) this.parted++;
    else if (text.split(',').length > this.commasInItem + 1) this.withCommas++;
    return items;
  }

  /** Commas may part items or belong to them. Only the whole column shows that the question arises. */
  checkSeparator(): void {
    if (this.reading.options.listSeparator || this.parted > 0 || 2 * this.withCommas <= this.filled) return;
    throw this.reading.error(
      `The column "${this.header}" holds commas but no ";" or "|". Give --list-separator "," if they part its items, or --list-separator ";" if each cell is one item.`,
    );
  }
}

import { LINE_END } from './text.js';

/**
 * The line on which each row starts, where the parser skips empty lines. It can report them itself, but only with
 * an object for each row, which doubles the time for a narrow table.
 */
export class LineNumbers {
  /** The empty lines that no row has passed yet, from `next` on. */
  private empty: number[] = [];
  private next = 0;
  private added: number;

  constructor(private line: number) {
    this.added = line;
  }

  /** Takes the whole lines that the parser is about to be given. */
  add(text: string): void {
    this.nextRow();
    [this.empty, this.next] = [this.empty.slice(this.next), 0];
    const lines = text.split(text.includes('\r') ? LINE_END : '\n');
    for (let at = 0; at < lines.length - 1; at++) if (!lines[at]) this.empty.push(this.added + at);
    this.added += lines.length - 1;
  }

  nextRow(): number {
    const { empty } = this;
    for (; this.next < empty.length && empty[this.next] <= this.line; this.next++)
      if (empty[this.next] === this.line) this.line++;
    return this.line;
  }

  pass(lines: number): void {
    this.line += lines;
  }
}

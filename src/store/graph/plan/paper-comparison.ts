import { NONE, type Lists } from '../../../corpus/columns/lists.js';
import { textAt, TEXTS_A_PAGE, type Texts } from '../../../corpus/columns/texts.js';

type Values = Int32Array | Int16Array;

/** Compares two datasets' papers, a column at a time, and marks those that differ with a bit. */
export class PaperComparison {
  /** `matches` gives each earlier paper's later index, and `needs` is by the later one. */
  constructor(
    private readonly matches: Int32Array,
    private readonly needs: Uint16Array,
  ) {}

  integers(bit: number, before: Int32Array, after: Int32Array): void {
    const { matches, needs } = this;
    for (let paper = 0; paper < matches.length; paper++) {
      if (matches[paper] !== NONE && before[paper] !== after[matches[paper]]) needs[matches[paper]] |= bit;
    }
  }

  /** Lists of nodes, given each earlier node's later index. Negative items all count as the same. */
  nodes(bit: number, before: Lists, after: Lists, matchesOfNodes: Int32Array): void {
    const [earlierItems, items] = [before.items, after.items];
    this.lists(bit, before.offsets, after.offsets, (earlier, start, end) => {
      for (let at = start; at < end; at++) {
        const node = earlierItems[earlier++];
        if (node < 0 ? items[at] >= 0 : items[at] < 0 || matchesOfNodes[node] !== items[at]) return false;
      }
      return true;
    });
  }

  /** Lists of plain numbers. */
  values(bit: number, ...sides: { offsets: Int32Array; items: Values }[]): void {
    const [earlierItems, items] = sides.map((side) => side.items);
    this.lists(bit, sides[0].offsets, sides[1].offsets, (earlier, start, end) => {
      for (let at = start; at < end; at++) if (earlierItems[earlier++] !== items[at]) return false;
      return true;
    });
  }

  texts(bit: number, before: Texts, after: Texts): void {
    const { matches, needs } = this;
    for (let start = 0, page = 0; start < matches.length; start += TEXTS_A_PAGE, page++) {
      const papers = matches.subarray(start, start + TEXTS_A_PAGE);
      const isInPlace = papers.every((match, at) => match === start + at);
      if (isInPlace && before.summaries[page].digest === after.summaries[page].digest) continue;
      papers.forEach((match, at) => {
        if (match !== NONE && textAt(before, start + at) !== textAt(after, match)) needs[match] |= bit;
      });
    }
  }

  private lists(
    bit: number,
    earlierOffsets: Int32Array,
    offsets: Int32Array,
    areSame: (earlierStart: number, start: number, end: number) => boolean,
  ): void {
    const { matches, needs } = this;
    for (let paper = 0; paper < matches.length; paper++) {
      const match = matches[paper];
      if (match === NONE) continue;
      const length = offsets[match + 1] - offsets[match];
      if (earlierOffsets[paper + 1] - earlierOffsets[paper] !== length) needs[match] |= bit;
      else if (length > 0 && !areSame(earlierOffsets[paper], offsets[match], offsets[match + 1]))
        needs[match] |= bit;
    }
  }
}

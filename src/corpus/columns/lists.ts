import { UserError } from '../../common/errors.js';

/** Marks a missing value in a column of indexes or counts. */
export const NONE = -1;

/** Many lists of integers in two arrays: list i is `items[offsets[i] … offsets[i + 1])`. */
export interface Lists {
  offsets: Int32Array;
  items: Int32Array;
}

export const listCount = (lists: Lists): number => lists.offsets.length - 1;

export const listLength = (lists: Lists, index: number): number =>
  lists.offsets[index + 1] - lists.offsets[index];

export const listAt = (lists: Lists, index: number): Int32Array =>
  lists.items.subarray(lists.offsets[index], lists.offsets[index + 1]);

/** Offsets have 31 bits. */
const MOST_ITEMS = 2_100_000_000;

const tooManyItems = () =>
  new UserError(
    'A corpus holds at most 2,100 million references, and as many authorships and concepts. Import fewer years.',
    'LIMIT_EXCEEDED',
  );

/** A growing column of integers, kept outside the JavaScript heap. */
export class IntColumn {
  length: number;

  /** Continues `values`, which are never changed. */
  constructor(public values: Int32Array = new Int32Array(0)) {
    this.length = values.length;
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      if (this.length === MOST_ITEMS) throw tooManyItems();
      const larger = new Int32Array(Math.min(MOST_ITEMS, 64 + Math.ceil(this.length * 1.5)));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  finish(): Int32Array {
    return this.values.subarray(0, this.length);
  }
}

export class ListsBuilder {
  private readonly offsets: IntColumn;
  private readonly items: IntColumn;

  constructor(earlier?: Lists) {
    this.offsets = new IntColumn(earlier?.offsets ?? Int32Array.of(0));
    this.items = new IntColumn(earlier?.items);
  }

  push(item: number): void {
    this.items.push(item);
  }

  endList(): void {
    this.offsets.push(this.items.length);
  }

  addList(items: ArrayLike<number>): void {
    for (let i = 0; i < items.length; i++) this.items.push(items[i]);
    this.endList();
  }

  finish(): Lists {
    return { offsets: this.offsets.finish(), items: this.items.finish() };
  }
}

export function listsOf(lists: Iterable<ArrayLike<number>>): Lists {
  const builder = new ListsBuilder();
  for (const list of lists) builder.addList(list);
  return builder.finish();
}

/** The first `count` of the `earlier` lists, and then lists of these lengths, whose items are yet to be set. */
export function listsToFill(earlier: Lists | undefined, count: number, lengths: Int32Array): Lists {
  const offsets = new Int32Array(count + lengths.length + 1);
  if (earlier) offsets.set(earlier.offsets.subarray(0, count + 1));
  let end = offsets[count];
  for (let at = 0; at < lengths.length; at++) offsets[count + at + 1] = end += lengths[at];
  if (end > MOST_ITEMS) throw tooManyItems();
  const items = new Int32Array(end);
  if (earlier) items.set(earlier.items.subarray(0, offsets[count]));
  return { offsets, items };
}

/** Where each value would start if the column were sorted, less those below 0. */
function startsOfValues(column: Int32Array, valueCount: number): Int32Array {
  const starts = new Int32Array(valueCount + 1);
  for (let at = 0; at < column.length; at++) if (column[at] >= 0) starts[column[at] + 1]++;
  for (let value = 0; value < valueCount; value++) starts[value + 1] += starts[value];
  return starts;
}

/** For each item below `itemCount`, the lists that hold it, in ascending order. Negative items are passed over. */
export function invert({ offsets, items }: Lists, itemCount: number): Lists {
  const starts = startsOfValues(items.subarray(offsets[0], offsets[offsets.length - 1]), itemCount);
  const next = starts.slice();
  const holders = new Int32Array(starts[itemCount]);
  for (let list = 0; list + 1 < offsets.length; list++) {
    for (let at = offsets[list]; at < offsets[list + 1]; at++) {
      if (items[at] >= 0) holders[next[items[at]]++] = list;
    }
  }
  return { offsets: starts, items: holders };
}

/** 0, 1, … `count` − 1. */
export function indexes(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}

/** For each value below `valueCount`, the positions of `column` that hold it. */
export function groupPositions(column: Int32Array, valueCount: number): Lists {
  const offsets = startsOfValues(column, valueCount);
  const [next, items] = [offsets.slice(), new Int32Array(offsets[valueCount])];
  for (let at = 0; at < column.length; at++) if (column[at] >= 0) items[next[column[at]]++] = at;
  return { offsets, items };
}

/** The lowest number in a column, or `NONE` if none is lower. */
export function lowestOf(column: Int32Array): number {
  let lowest = NONE;
  for (let at = 0; at < column.length; at++) if (column[at] < lowest) lowest = column[at];
  return lowest;
}

/** What `values` has at each of these positions. It is several times as fast as `map`. */
export function pick(values: Int32Array, positions: Int32Array): Int32Array {
  const picked = new Int32Array(positions.length);
  for (let at = 0; at < positions.length; at++) picked[at] = values[positions[at]];
  return picked;
}

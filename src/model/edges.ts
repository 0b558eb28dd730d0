import { lowerBound } from '../common/lower-bound.js';
import { NONE, type Lists } from '../corpus/columns/lists.js';

/** The rows of the papers from `start` up to `end`, each ascending, so those that a year knows come first. */
export function rowsOfPapers(
  { offsets, items }: Lists,
  rowOfNode: Int32Array,
  { start, end }: { start: number; end: number },
): Lists {
  const starts = new Int32Array(end - start + 1);
  const rows = new Int32Array(offsets[end] - offsets[start]);
  let length = 0;
  for (let paper = start; paper < end; paper++) {
    const first = length;
    for (let from = offsets[paper]; from < offsets[paper + 1]; from++) {
      const row = rowOfNode[items[from]];
      if (row === NONE) continue;
      let at = length++;
      for (; at > first && rows[at - 1] > row; at--) rows[at] = rows[at - 1];
      rows[at] = row;
    }
    starts[paper - start + 1] = length;
  }
  return { offsets: starts, items: rows.subarray(0, length) };
}

/** Ascending lists of rows, cut to the first `rowCount` rows. Those left too small are dropped. */
export function knownEdges({ offsets, items }: Lists, rowCount: number, leastSize = 2): Lists {
  const starts = new Int32Array(offsets.length);
  const rows = new Int32Array(items.length);
  let count = 0;
  let length = 0;
  for (let paper = 0; paper + 1 < offsets.length; paper++) {
    const from = offsets[paper];
    let to = offsets[paper + 1];
    while (to > from && items[to - 1] >= rowCount) to--;
    if (to - from < leastSize) continue;
    for (let at = from; at < to; at++) rows[length++] = items[at];
    starts[++count] = length;
  }
  return { offsets: starts.subarray(0, count + 1), items: rows.subarray(0, length) };
}

/** Renumbers the edges' rows in place, in the same order but without gaps. Returns each number's row. */
export function compactRows(parts: Lists[], rowCount: number): Int32Array {
  const numberOfRow = new Int32Array(rowCount).fill(NONE);
  for (const { items } of parts) for (let at = 0; at < items.length; at++) numberOfRow[items[at]] = 0;
  const rows: number[] = [];
  for (let row = 0; row < rowCount; row++)
    if (numberOfRow[row] !== NONE) numberOfRow[row] = rows.push(row) - 1;
  for (const { items } of parts) for (let at = 0; at < items.length; at++) items[at] = numberOfRow[items[at]];
  return Int32Array.from(rows);
}

/** Distinct draws, ascending, so that a set drawn twice gets exactly the same score. */
export function randomSet(size: number, draw: () => number): Int32Array {
  const set = new Int32Array(size);
  for (let count = 0; count < size;) {
    const row = draw();
    const place = lowerBound(set, row, 0, count);
    if (place < count && set[place] === row) continue;
    for (let at = count++; at > place; at--) set[at] = set[at - 1];
    set[place] = row;
  }
  return set;
}

/** How many nodes the edges hold in all. */
export const nodesIn = (parts: Lists[]): number => parts.reduce((sum, { items }) => sum + items.length, 0);

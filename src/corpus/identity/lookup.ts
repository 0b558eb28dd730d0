import { groupPositions, IntColumn, listAt, NONE, type Lists } from '../columns/lists.js';
import { indexOfString, StringTableBuilder } from '../columns/strings.js';
import type { Lookup } from './facets.js';

export function lookUp({ texts, targets }: Lookup, text: string): number[] {
  const index = indexOfString(texts, text);
  return index === NONE ? [] : [...listAt(targets, index)];
}

export class LookupBuilder {
  private readonly texts = new StringTableBuilder();
  private readonly sources = new IntColumn();
  private readonly targets = new IntColumn();
  private readonly weights = new IntColumn();

  /** Returns the text's index. */
  add(text: string, target: number, weight = 1): number {
    const source = this.texts.add(text);
    this.sources.push(source);
    this.targets.push(target);
    this.weights.push(weight);
    return source;
  }

  finish(): Lookup {
    const entries = groupPositions(this.sources.finish(), this.texts.count);
    return {
      texts: this.texts.finish(),
      targets: unweighted(rankTargets(entries, this.targets.finish(), this.weights.values)),
    };
  }
}

/** Lists of distinct targets, with the weight of each beside `items`. */
export interface Ranked extends Lists {
  sums: Int32Array;
}

/** Nearly all ranges are short, and sorting those by insertion saves most of the time. */
export function sortRange(
  column: Int32Array,
  start: number,
  end: number,
  compare: (a: number, b: number) => number,
): void {
  if (end - start > 16) return void column.subarray(start, end).sort(compare);
  for (let next = start + 1; next < end; next++) {
    const value = column[next];
    let at = next;
    for (; at > start && compare(column[at - 1], value) > 0; at--) column[at] = column[at - 1];
    column[at] = value;
  }
}

/** For each list of entries, their distinct targets, the heaviest first. Entries weigh 1 unless told otherwise. */
export function rankTargets({ offsets, items }: Lists, targets: Int32Array, weights?: Int32Array): Ranked {
  const sumOf = new Int32Array(countAbove(targets));
  const [ranked, sums, ends] = [new IntColumn(), new IntColumn(), new Int32Array(offsets.length)];
  const heaviestFirst = (a: number, b: number) => sumOf[b] - sumOf[a] || a - b;
  for (let list = 0; list + 1 < offsets.length; list++) {
    const start = ranked.length;
    for (let at = offsets[list]; at < offsets[list + 1]; at++) {
      const target = targets[items[at]];
      if (target === NONE) continue;
      if (sumOf[target] === 0) ranked.push(target);
      sumOf[target] += Math.max(1, weights ? weights[items[at]] : 1);
    }
    sortRange(ranked.values, start, ranked.length, heaviestFirst);
    for (let at = start; at < ranked.length; at++) {
      sums.push(sumOf[ranked.values[at]]);
      sumOf[ranked.values[at]] = 0;
    }
    ends[list + 1] = ranked.length;
  }
  return { offsets: ends, items: ranked.finish(), sums: sums.finish() };
}

/** The same lists without their weights, for storing. */
export const unweighted = ({ offsets, items }: Ranked): Lists => ({ offsets, items });

/** One more than the highest number in a column. */
export function countAbove(column: Int32Array): number {
  let highest = NONE;
  for (let at = 0; at < column.length; at++) if (column[at] > highest) highest = column[at];
  return highest + 1;
}

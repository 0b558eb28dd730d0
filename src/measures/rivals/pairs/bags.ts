import { derived } from '../../../common/derived.js';
import { lowerBound } from '../../../common/lower-bound.js';
import { groupPositions, NONE, type Lists } from '../../../corpus/columns/lists.js';
import type { PaperRange } from '../../paper-range.js';

/**
 * Each paper's distinct nodes in ascending order, and how often it holds each. This stands in for a table of
 * pairs, which would grow with the square of a paper's size.
 */
export interface Bags extends Lists {
  /** Beside `items`. */
  counts: Int32Array;
  /** Beside `items`. */
  papers: Int32Array;
  nodeCount: number;
  /** For each node, its places in `items`, ascending. */
  places: Lists;
}

/** Bags from lists whose nodes are below `nodeCount`, each held `repeats` times or else once. */
export function gatherBags({ offsets, items }: Lists, nodeCount: number, repeats?: Int32Array): Bags {
  const starts = new Int32Array(offsets.length);
  const [nodes, counts, papers] = [0, 0, 0].map(() => new Int32Array(items.length));
  const tally = new Int32Array(nodeCount);
  let end = 0;
  for (let paper = 0; paper + 1 < offsets.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (tally[items[at]] === 0) nodes[end++] = items[at];
      tally[items[at]] += repeats ? repeats[at] : 1;
    }
    nodes.subarray(starts[paper], end).sort();
    for (let at = starts[paper]; at < end; at++) {
      counts[at] = tally[nodes[at]];
      papers[at] = paper;
      tally[nodes[at]] = 0;
    }
    starts[paper + 1] = end;
  }
  const held = nodes.subarray(0, end);
  return { offsets: starts, items: held, counts, papers, nodeCount, places: groupPositions(held, nodeCount) };
}

/** The same items, numbered from 0 as they first appear. */
export function numberedInOrder(given: Int32Array): { items: Int32Array; nodeCount: number } {
  const numbers = new Int32Array(given.reduce((most, item) => Math.max(most, item), 0) + 1).fill(NONE);
  let nodeCount = 0;
  const items = given.map((item) => (numbers[item] === NONE ? (numbers[item] = nodeCount++) : numbers[item]));
  return { items, nodeCount };
}

/**
 * Numbered this way, no sum or visit depends on the corpus's own numbers or on later papers, and of two nodes the
 * lower is mostly the commoner.
 */
export const renumbered = derived(({ offsets, items }: Lists) => ({ offsets, ...numberedInOrder(items) }));

export const bagsOf = derived((lists: Lists) => gatherBags(renumbered(lists), renumbered(lists).nodeCount));

/** Where the papers of a span hold a node, as places in `items`. */
export function placesIn({ offsets, places }: Bags, node: number, { start, end }: PaperRange): Int32Array {
  const last = places.offsets[node + 1];
  const from = lowerBound(places.items, offsets[start], places.offsets[node], last);
  return places.items.subarray(from, lowerBound(places.items, offsets[end], from, last));
}

/** The nodes that the papers of a span hold, ascending. */
export function nodesIn({ offsets, items, nodeCount }: Bags, { start, end }: PaperRange): number[] {
  const isHeld = new Uint8Array(nodeCount);
  for (let at = offsets[start]; at < offsets[end]; at++) isHeld[items[at]] = 1;
  const nodes: number[] = [];
  for (let node = 0; node < nodeCount; node++) if (isHeld[node]) nodes.push(node);
  return nodes;
}

/** How often the papers of a span hold each node, repeats included. */
export function totalsIn(
  { offsets, items, counts, nodeCount }: Bags,
  { start, end }: PaperRange,
): Float64Array {
  const totals = new Float64Array(nodeCount);
  for (let at = offsets[start]; at < offsets[end]; at++) totals[items[at]] += counts[at];
  return totals;
}

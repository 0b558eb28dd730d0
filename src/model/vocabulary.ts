import { invert, listAt, listLength, NONE } from '../corpus/lists.js';
import type { Hypergraph } from './embeddings.js';

/** A node is known once this many papers hold it. */
export const KNOWN_FROM = 5;

/** The rows of a model. Their order follows from the papers alone, however the nodes are numbered. */
export interface Vocabulary {
  rowOfNode: Int32Array;
  nodeOfRow: Int32Array;
  /** Ascending: the paper with which each row becomes known. */
  knownAt: Int32Array;
  /** For each row, the `KNOWN_FROM` papers that make it known. */
  firstHolders: Int32Array;
  /** The first paper that holds only one of a row and the row before. Until then the two are twins. */
  partsAt: Int32Array;
}

const NEVER = 2 ** 31 - 1;

/** The first paper that only one of two lists holds: negative (less one) if that list is `a`. */
function firstDifference(a: Int32Array, b: Int32Array): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [inA, inB] = [a[at] ?? NEVER, b[at] ?? NEVER];
  return inA < inB ? -inA - 1 : inB;
}

export function vocabularyOf({ edges, nodeCount }: Hypergraph): Vocabulary {
  const holders = invert(edges, nodeCount);
  const knownWith = (node: number) => holders.items[holders.offsets[node] + KNOWN_FROM - 1];
  const difference = (a: number, b: number) => firstDifference(listAt(holders, a), listAt(holders, b));
  const byHolders = (a: number, b: number) => {
    const paper = difference(a, b);
    return paper === NEVER ? a - b : paper < 0 ? -1 : 1;
  };
  const nodes: number[] = [];
  for (let node = 0; node < nodeCount; node++) if (listLength(holders, node) >= KNOWN_FROM) nodes.push(node);
  const nodeOfRow = Int32Array.from(nodes.sort((a, b) => knownWith(a) - knownWith(b) || byHolders(a, b)));
  const rowOfNode = new Int32Array(nodeCount).fill(NONE);
  nodeOfRow.forEach((node, row) => (rowOfNode[node] = row));
  const partsAt = nodeOfRow.map((node, row) => {
    const paper = row === 0 ? 0 : difference(nodeOfRow[row - 1], node);
    return paper < 0 ? -paper - 1 : paper;
  });
  const firstHolders = new Int32Array(nodeOfRow.length * KNOWN_FROM);
  nodeOfRow.forEach((node, row) => {
    firstHolders.set(listAt(holders, node).subarray(0, KNOWN_FROM), row * KNOWN_FROM);
  });
  return { rowOfNode, nodeOfRow, knownAt: nodeOfRow.map(knownWith), firstHolders, partsAt };
}

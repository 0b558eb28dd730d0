import { lowerBound } from '../common/lower-bound.js';
import { IntColumn, NONE } from '../corpus/columns/lists.js';
import type { Hypergraph } from './embeddings.js';

/** A node is known once this many papers hold it. */
export const KNOWN_FROM = 5;

export const NEVER = 2 ** 31 - 1;

/** The rows of a model. Their order follows from the papers alone, however the nodes are numbered. */
export interface Vocabulary {
  rowOfNode: Int32Array;
  nodeOfRow: Int32Array;
  /** Ascending: the paper with which each row becomes known. */
  knownAt: Int32Array;
  /** For each row, the `KNOWN_FROM` papers that make it known. */
  firstHolders: Int32Array;
  /** The first paper that holds only one of a row and the row before. Until then the two are twins. */
  twinsUntil: Int32Array;
}

/** For each node, the paper with which it becomes known, or `NEVER`. */
export function knownAtOfNodes({ edges: { offsets, items }, nodeCount }: Hypergraph): Int32Array {
  const counts = new Uint8Array(nodeCount);
  const knownAt = new Int32Array(nodeCount).fill(NEVER);
  for (let paper = 0; paper + 1 < offsets.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const node = items[at];
      if (counts[node] < KNOWN_FROM && ++counts[node] === KNOWN_FROM) knownAt[node] = paper;
    }
  }
  return knownAt;
}

/** The papers of each of these nodes, up to `most` of them. */
function holdersOf({ edges: { offsets, items }, nodeCount }: Hypergraph, nodes: number[], most: number) {
  const holders = nodes.map(() => new IntColumn());
  const openList = new Int32Array(nodeCount).fill(NONE);
  nodes.forEach((node, index) => (openList[node] = index));
  for (let paper = 0; nodes.length > 0 && paper + 1 < offsets.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const index = openList[items[at]];
      if (index === NONE) continue;
      holders[index].push(paper);
      if (holders[index].length === most) openList[items[at]] = NONE;
    }
  }
  return new Map(nodes.map((node, index) => [node, holders[index].finish()]));
}

/** The first paper that only one of two lists holds: negative (less one) if that list is `a`. */
function firstDifference(a: ArrayLike<number> = [], b: ArrayLike<number> = []): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [inA, inB] = [a[at] ?? NEVER, b[at] ?? NEVER];
  return inA < inB ? -inA - 1 : inB;
}

export function vocabularyOf(hypergraph: Hypergraph): Vocabulary {
  const knownWith = knownAtOfNodes(hypergraph);
  const nodes: number[] = [];
  knownWith.forEach((paper, node) => paper !== NEVER && nodes.push(node));
  const holders = holdersOf(hypergraph, nodes, KNOWN_FROM);
  const difference = (a: number, b: number) => firstDifference(holders.get(a), holders.get(b));
  const inOrder = (a: number, b: number) => {
    if (knownWith[a] !== knownWith[b]) return knownWith[a] - knownWith[b];
    const paper = difference(a, b);
    return paper === NEVER ? a - b : paper < 0 ? -1 : 1;
  };
  // Only nodes that become known as twins need all of their papers to be told apart.
  const twins = nodes
    .sort(inOrder)
    .filter((node, at) => [nodes[at - 1], nodes[at + 1]].some((other) => difference(node, other) === NEVER));
  for (const [node, papers] of holdersOf(hypergraph, twins, Infinity)) holders.set(node, papers);
  const nodeOfRow = Int32Array.from(nodes.sort(inOrder));
  const rowOfNode = new Int32Array(hypergraph.nodeCount).fill(NONE);
  const firstHolders = new Int32Array(nodeOfRow.length * KNOWN_FROM);
  nodeOfRow.forEach((node, row) => {
    rowOfNode[node] = row;
    firstHolders.set(holders.get(node)?.subarray(0, KNOWN_FROM) ?? [], row * KNOWN_FROM);
  });
  const twinsUntil = nodeOfRow.map((node, row) => {
    const paper = row === 0 ? 0 : difference(nodeOfRow[row - 1], node);
    return paper < 0 ? -paper - 1 : paper;
  });
  return {
    rowOfNode,
    nodeOfRow,
    knownAt: nodeOfRow.map((node) => knownWith[node]),
    firstHolders,
    twinsUntil,
  };
}

/** How many rows are known from the papers before `end`. */
export const rowsKnownBy = ({ knownAt }: Vocabulary, end: number): number => lowerBound(knownAt, end);

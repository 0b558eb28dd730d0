import { yearRanges, type Period } from '../corpus/dataset.js';
import type { Hypergraph } from './embeddings.js';
import { KNOWN_FROM } from './vocabulary.js';

const FEWEST_EDGES = 50;

/** The sentence that says how much a fit needs. `nodes` names them, such as "concepts". */
export const minimumToFit = (nodes = 'nodes'): string =>
  `A model needs at least ${FEWEST_EDGES} papers that each hold two or more ${nodes} found in ${KNOWN_FROM} or more papers.`;

/** The years that have any nodes. Each gives a model for the year after it, once there is enough to fit. */
export function periodsOf(hypergraph: Hypergraph): Period[] {
  const { offsets } = hypergraph.edges;
  return yearRanges(hypergraph).filter(({ start, end }) => offsets[start] < offsets[end]);
}

/** Whether a paper holds two or more nodes that the papers before `end` make known. */
export function hasKnownPair(
  { edges }: Hypergraph,
  knownAt: Int32Array,
  paper: number,
  end: number,
): boolean {
  const { offsets, items } = edges;
  let known = 0;
  for (let at = offsets[paper]; at < offsets[paper + 1] && known < 2; at++)
    if (knownAt[items[at]] < end) known++;
  return known === 2;
}

/** The first year that has a model, or `Infinity`. `knownAt` is that of `knownAtOfNodes`. */
export function firstModelYear(hypergraph: Hypergraph, knownAt: Int32Array): number {
  const first = periodsOf(hypergraph).find(({ end }) => {
    let edges = 0;
    for (let paper = 0; paper < end && edges < FEWEST_EDGES; paper++)
      if (hasKnownPair(hypergraph, knownAt, paper, end)) edges++;
    return edges === FEWEST_EDGES;
  });
  return first ? first.year + 1 : Infinity;
}

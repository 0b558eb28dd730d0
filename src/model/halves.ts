import type { Random } from '../common/random.js';
import { IntColumn, listAt, ListsBuilder } from '../corpus/columns/lists.js';
import type { Hypergraph } from './embeddings.js';

/** Deals the papers from `start` up to `end` into two hypergraphs at random. Nodes keep their numbers. */
export function halvesOf(
  { years, edges, ...nodes }: Hypergraph,
  { start, end }: { start: number; end: number },
  random: Random,
): Hypergraph[] {
  const halves = [0, 1].map(() => ({ years: new IntColumn(), edges: new ListsBuilder() }));
  for (let paper = start; paper < end; paper++) {
    const half = halves[random() < 0.5 ? 0 : 1];
    half.years.push(years[paper]);
    half.edges.addList(listAt(edges, paper));
  }
  return halves.map((half) => ({ years: half.years.finish(), edges: half.edges.finish(), ...nodes }));
}

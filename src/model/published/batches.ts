import type { Random } from '../../common/random.js';
import { listAt, listCount, listLength, ListsBuilder, type Lists } from '../../corpus/columns/lists.js';
import { EdgeSet } from '../edge-set.js';
import { randomSet } from '../edges.js';
import type { Batch } from './gradient.js';

/** Among few nodes every set of some size may be an edge, and that edge then goes without a non-edge. */
const MOST_DRAWS = 100;

/** Returns a function that gives one epoch: the distinct edges in batches, each with a fresh non-edge. */
export function batchesOf(
  papers: Lists,
  nodeCount: number,
  batchSize: number,
  random: Random,
): () => Generator<Batch> {
  const seen = new EdgeSet(papers);
  const repeats = new Int32Array(listCount(papers));
  const distinct: number[] = [];
  for (let paper = 0; paper < repeats.length; paper++) {
    if (listLength(papers, paper) >= 2 && repeats[seen.add(paper)]++ === 0) distinct.push(paper);
  }
  const nonEdge = (size: number) => {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const set = randomSet(size, () => Math.floor(random() * nodeCount));
      if (!seen.has(set)) return set;
    }
    return null;
  };
  return function* () {
    for (let from = 0; from < distinct.length; from += batchSize) {
      const sets = new ListsBuilder();
      const counts: number[] = [];
      for (const edge of distinct.slice(from, from + batchSize)) {
        sets.addList(listAt(papers, edge));
        counts.push(repeats[edge]);
        const drawn = nonEdge(listLength(papers, edge));
        if (!drawn) continue;
        sets.addList(drawn);
        counts.push(0);
      }
      yield { sets: sets.finish(), counts };
    }
  };
}

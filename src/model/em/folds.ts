import type { Random } from '../../common/random.js';
import { ListsBuilder, type Lists } from '../../corpus/columns/lists.js';
import { nodesIn } from '../edges.js';

/** More folds hide less from each paper, which tells where papers are few. There they also cost little. */
const FOLDS = { small: 8, large: 4, largeFromNodes: 100_000 };

export interface Fold {
  edges: Lists;
  weights: Float32Array;
}

/** Deals the recent papers that one year is fitted on, by year and newest first, into folds. */
export function foldsOf(years: Lists[], decay: number, random: Random): Fold[] {
  const nodes = nodesIn(years);
  const count = nodes < FOLDS.largeFromNodes ? FOLDS.small : FOLDS.large;
  const folds = Array.from({ length: count }, () => ({ edges: new ListsBuilder(), weights: [] as number[] }));
  let dealt = 0;
  let first = 0;
  for (const [age, { offsets, items }] of years.entries()) {
    const weight = decay ** age;
    for (let edge = 0; edge + 1 < offsets.length; edge++, dealt++) {
      // Each round gives every fold one edge, so none is empty.
      if (dealt % count === 0) first = Math.floor(random() * count);
      const { edges, weights } = folds[(first + dealt) % count];
      for (let at = offsets[edge]; at < offsets[edge + 1]; at++) edges.push(items[at]);
      edges.endList();
      weights.push(weight);
    }
  }
  return folds.map(({ edges, weights }) => ({ edges: edges.finish(), weights: new Float32Array(weights) }));
}

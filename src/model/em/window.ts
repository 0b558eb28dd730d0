import type { Random } from '../../common/random.js';
import { listCount, ListsBuilder, type Lists } from '../../corpus/lists.js';
import { compactRows, knownEdges } from '../edges.js';
import type { History } from '../history.js';

const FOLDS = 4;
const MOST_YEARS = 20;
/** A paper's weight falls by this factor with each later year that has papers. */
const DECAY = 0.9;
/** Older years are left out once the window's edges hold this many nodes in all. */
const ENOUGH_NODES = 2_000_000;

export interface Fold {
  edges: Lists;
  weights: Float32Array;
}

/** The recent papers that one year is fitted on, dealt into folds. */
export interface Window {
  /** The row of each node that the folds' edges hold. */
  rows: Int32Array;
  folds: Fold[];
}

function recentEdges({ papers, periods, rowCount }: History): Lists[] {
  const years: Lists[] = [];
  let nodes = 0;
  for (const period of periods) {
    if (years.length === MOST_YEARS || nodes >= ENOUGH_NODES) break;
    const edges = knownEdges(papers, period, rowCount);
    if (listCount(edges) > 0) years.push(edges);
    nodes += edges.items.length;
  }
  return years;
}

export function windowOf(history: History, random: Random): Window {
  const years = recentEdges(history);
  const rows = compactRows(years, history.rowCount);
  const folds = Array.from({ length: FOLDS }, () => ({ edges: new ListsBuilder(), weights: [] as number[] }));
  let dealt = 0;
  let first = 0;
  for (const [age, { offsets, items }] of years.entries()) {
    const weight = DECAY ** age;
    for (let edge = 0; edge + 1 < offsets.length; edge++, dealt++) {
      // Each round gives every fold one edge, so none is empty.
      if (dealt % FOLDS === 0) first = Math.floor(random() * FOLDS);
      const { edges, weights } = folds[(first + dealt) % FOLDS];
      for (let at = offsets[edge]; at < offsets[edge + 1]; at++) edges.push(items[at]);
      edges.endList();
      weights.push(weight);
    }
  }
  return {
    rows,
    folds: folds.map(({ edges, weights }) => ({ edges: edges.finish(), weights: new Float32Array(weights) })),
  };
}

import { papersOfNodes, yearRange, type Dataset, type Facet } from '../../corpus/dataset.js';
import { lowerBound } from '../../common/lower-bound.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { thetaOf, type Embeddings } from '../../model/embeddings.js';
import { logPropensity, logProducts, logSumExp, novelty } from '../../model/novelty.js';
import { highest } from '../../statistics/leaders.js';

/** How many sets of each smaller size are kept to grow from. */
const BEAM_WIDTH = 300;

export interface CombinationSearch {
  order: 'LIKELIEST' | 'MOST_SURPRISING';
  size: number;
  among: number;
  first: number;
}

/** The papers that hold all the nodes, in order. */
function papersWithAll(facet: Facet, nodes: number[]): Int32Array {
  return nodes
    .map((node) => listAt(papersOfNodes(facet), node))
    .sort((a, b) => a.length - b.length)
    .reduce((shared, papers) => shared.filter((paper) => papers[lowerBound(papers, paper)] === paper));
}

/** Marks each row that a paper before `end` holds together with all of `set`. */
function companionsOf(facet: Facet, { nodeOfRow, rowOfNode }: Embeddings, set: number[], end: number) {
  const { offsets, items } = facet.ofPaper;
  const isCompanion = new Uint8Array(nodeOfRow.length);
  const nodes = set.map((row) => nodeOfRow[row]);
  for (const paper of papersWithAll(facet, nodes)) {
    if (paper >= end) break;
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (rowOfNode[items[at]] !== NONE) isCompanion[rowOfNode[items[at]]] = 1;
    }
  }
  return isCompanion;
}

/** The log propensity, or the novelty, of `set` with any one row more. */
function meritWith(embeddings: Embeddings, set: number[], order: CombinationSearch['order']) {
  const { salience } = embeddings;
  const logs = logProducts(embeddings, set);
  const logTotal = logSumExp(logs);
  const shares = logs.map((log) => Math.exp(log - logTotal));
  const logSalience = set.reduce((sum, row) => sum + Math.log(salience[row]), 0);
  return (row: number): number => {
    const theta = thetaOf(embeddings, row);
    let fit = 0;
    for (let d = 0; d < shares.length; d++) fit += shares[d] * theta[d];
    const surprise = -logTotal - Math.log(fit);
    return order === 'LIKELIEST' ? logSalience + Math.log(salience[row]) - surprise : surprise;
  };
}

/** The best distinct sets that are one of `sets` and one candidate more. A merit of NaN rules one out. */
function grow(
  sets: number[][],
  candidates: number[],
  count: number,
  judge: (set: number[]) => (row: number) => number,
): number[][] {
  const merits = new Float64Array(sets.length * candidates.length);
  for (const [index, set] of sets.entries()) {
    const meritOf = judge(set);
    merits.set(
      candidates.map((row) => (set.includes(row) ? NaN : meritOf(row))),
      index * candidates.length,
    );
  }
  // A set can be reached once through each of its members.
  const routes = (sets.at(0)?.length ?? 0) + 1;
  const grown = highest(merits, count * routes).map((at) =>
    [...sets[Math.floor(at / candidates.length)], candidates[at % candidates.length]].sort((a, b) => a - b),
  );
  return [...new Map(grown.map((set) => [set.join(), set])).values()].slice(0, count);
}

/** The best sets of salient rows that no paper before the model's year holds together. */
export function unmadeCombinations(
  dataset: Dataset,
  facet: Facet,
  embeddings: Embeddings,
  { order, size, among, first }: CombinationSearch,
) {
  const { salience, nodeOfRow, year } = embeddings;
  const candidates = highest(salience, among);
  let sets = candidates.map((row) => [row]);
  for (let reached = 2; reached < size; reached++) {
    sets = grow(sets, candidates, BEAM_WIDTH, (set) => meritWith(embeddings, set, order));
  }
  const unmade = grow(sets, candidates, first, (set) => {
    const meritOf = meritWith(embeddings, set, order);
    const isCompanion = companionsOf(facet, embeddings, set, yearRange(dataset, year).start);
    return (row) => (isCompanion[row] ? NaN : meritOf(row));
  });
  return unmade.map((rows) => {
    const nodes = rows.toSorted((a, b) => salience[b] - salience[a]).map((row) => nodeOfRow[row]);
    return {
      nodes,
      novelty: novelty(embeddings, rows),
      logPropensity: logPropensity(embeddings, rows),
      laterPaper: papersWithAll(facet, nodes).at(0) ?? NONE,
    };
  });
}

import { papersOfNodes, yearRange, type Dataset, type Facet } from '../../corpus/dataset.js';
import { listAt, lowerBound, NONE } from '../../corpus/lists.js';
import { thetaOf, type Embeddings } from '../../model/embeddings.js';
import { logPropensity, logProducts, logSumExp, novelty } from '../../model/novelty.js';
import { highest } from '../explain/highest.js';

/** How many sets of each smaller size are kept to grow from. */
const BEAM_WIDTH = 300;

export interface CombinationSearch {
  order: 'LIKELIEST' | 'MOST_SURPRISING';
  size: number;
  among: number;
  first: number;
}

/** The first paper that holds all the nodes, or `NONE`. */
function firstPaperWith(facet: Facet, nodes: number[]): number {
  const [rarest, ...others] = nodes
    .map((node) => listAt(papersOfNodes(facet), node))
    .sort((a, b) => a.length - b.length);
  return (
    rarest.find((paper) => others.every((papers) => papers[lowerBound(papers, paper)] === paper)) ?? NONE
  );
}

/** Each distinct set that is one of `sets` and one of `candidates` more, the best first. */
function* grown(
  embeddings: Embeddings,
  sets: number[][],
  candidates: number[],
  order: CombinationSearch['order'],
): Generator<number[]> {
  const { salience } = embeddings;
  const thetas = candidates.map((row) => thetaOf(embeddings, row));
  const merits = new Float64Array(sets.length * candidates.length).fill(NaN);
  for (const [index, set] of sets.entries()) {
    const logs = logProducts(embeddings, set);
    const logTotal = logSumExp(logs);
    const shares = logs.map((log) => Math.exp(log - logTotal));
    const logSalience = set.reduce((sum, row) => sum + Math.log(salience[row]), 0);
    for (const [at, row] of candidates.entries()) {
      if (set.includes(row)) continue;
      let fit = 0;
      for (let d = 0; d < shares.length; d++) fit += shares[d] * thetas[at][d];
      const surprise = -logTotal - Math.log(fit);
      merits[index * candidates.length + at] =
        order === 'LIKELIEST' ? logSalience + Math.log(salience[row]) - surprise : surprise;
    }
  }
  // Callers seldom read far, so only as much is sorted as they come to need.
  const seen = new Set<string>();
  for (let from = 0, to = 4096; from < merits.length; from = to, to *= 8) {
    for (const at of highest(merits, to).slice(from)) {
      const set = [...sets[Math.floor(at / candidates.length)], candidates[at % candidates.length]];
      const key = set.sort((a, b) => a - b).join();
      if (!seen.has(key)) yield set;
      seen.add(key);
    }
  }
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
    const beam = [];
    for (const set of grown(embeddings, sets, candidates, order)) if (beam.push(set) === BEAM_WIDTH) break;
    sets = beam;
  }
  const found = [];
  for (const rows of grown(embeddings, sets, candidates, order)) {
    if (found.length === first) break;
    const nodes = rows.toSorted((a, b) => salience[b] - salience[a]).map((row) => nodeOfRow[row]);
    const laterPaper = firstPaperWith(facet, nodes);
    if (laterPaper !== NONE && laterPaper < yearRange(dataset, year).start) continue;
    found.push({
      nodes,
      novelty: novelty(embeddings, rows),
      logPropensity: logPropensity(embeddings, rows),
      laterPaper,
    });
  }
  return found;
}

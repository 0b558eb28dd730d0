import { orNull } from '../common/or-null.js';
import { seededRandom, type Random } from '../common/random.js';
import { spreadEvenly } from '../common/spread-evenly.js';
import { yearRanges } from '../corpus/dataset.js';
import { listAt, listCount, NONE, type Lists } from '../corpus/columns/lists.js';
import { spearman } from '../statistics/ranks.js';
import { knownEdges, randomSet, rowsOfPapers } from './edges.js';
import { embeddingsOf, type Embeddings, type Hypergraph, type HypergraphModel } from './embeddings.js';
import { logPropensity, novelty } from './novelty.js';
import { repeatedShares } from './repeated-shares.js';

/** How well one year's model, fitted on earlier years, foresees that year's papers. */
export interface YearQuality {
  year: number;
  /** The nodes that the model knows. */
  nodes: number;
  /** The year's papers with two or more known nodes. */
  edges: number;
  /** How often a real set has a higher propensity than a uniform random set of its size. */
  auc: number | null;
  /** The same, judged by the nodes' recent popularity alone. */
  popularityAuc: number | null;
  /** How often a set drawn by the year's node frequencies is more novel than a real set of its size. */
  surpriseAuc: number | null;
  /** Of the year's sets of two or more nodes, known or not, the share seen in an earlier year. */
  repeatedShare: number | null;
  /** Spearman's correlation of novelty with the number of known nodes. */
  sizeCorrelation: number | null;
}

const PAIRS_A_YEAR = 2000;
const POPULARITY_DECAY = 0.8;

function judge(embeddings: Embeddings, edges: Lists, popularity: Float64Array, random: Random) {
  const count = listCount(edges);
  if (count === 0) return { auc: null, popularityAuc: null, surpriseAuc: null, sizeCorrelation: null };
  const below = (limit: number) => Math.floor(random() * limit);
  const real = spreadEvenly({ start: 0, end: count }, PAIRS_A_YEAR).map((edge) => listAt(edges, edge));
  const uniform = real.map(({ length }) => randomSet(length, () => below(embeddings.salience.length)));
  const shuffled = real.map(({ length }) => randomSet(length, () => edges.items[below(edges.items.length)]));
  const auc = (higher: Int32Array[], lower: Int32Array[], score: (rows: Int32Array) => number) =>
    higher.reduce((wins, rows, i) => wins + (1 + Math.sign(score(rows) - score(lower[i]))) / 2, 0) /
    real.length;
  const noveltyOf = (rows: Int32Array) => novelty(embeddings, rows);
  const sizes = real.map(({ length }) => length);
  const correlation = spearman(real.map(noveltyOf), sizes);
  return {
    auc: auc(real, uniform, (rows) => logPropensity(embeddings, rows)),
    popularityAuc: auc(real, uniform, (rows) =>
      rows.reduce((sum, row) => sum + Math.log(popularity[row]), 0),
    ),
    surpriseAuc: auc(shuffled, real, noveltyOf),
    sizeCorrelation: orNull(correlation),
  };
}

/** The quality of each year of the model that has papers, from `fromYear` on. Large years are sampled. */
export function evaluateHypergraph(
  hypergraph: Hypergraph,
  model: HypergraphModel,
  seed: number,
  fromYear = -Infinity,
): YearQuality[] {
  const { offsets, items } = hypergraph.edges;
  const { rowOfNode } = model;
  const repeated = repeatedShares(hypergraph);
  const popularity = new Float64Array(model.nodeOfRow.length);
  const periods = yearRanges(hypergraph);
  return periods.flatMap((period, index) => {
    const { year, start, end } = period;
    const embeddings = year < fromYear ? null : embeddingsOf(model, year);
    const quality: YearQuality[] = [];
    if (embeddings) {
      const nodes = embeddings.salience.length;
      const edges = knownEdges(rowsOfPapers(hypergraph.edges, rowOfNode, period), nodes);
      const figures = judge(embeddings, edges, popularity, seededRandom(seed, 'evaluate', year));
      quality.push({ year, nodes, edges: listCount(edges), ...figures, repeatedShare: repeated[index] });
    }
    const decay = POPULARITY_DECAY ** (year - (periods[index - 1]?.year ?? year));
    for (let row = 0; row < popularity.length; row++) popularity[row] *= decay;
    for (let at = offsets[start]; at < offsets[end]; at++) {
      const row = rowOfNode[items[at]];
      if (row !== NONE) popularity[row]++;
    }
    return quality;
  });
}

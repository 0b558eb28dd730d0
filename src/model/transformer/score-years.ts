import type { Random } from '../../common/random.js';
import { yearRanges, type Period } from '../../corpus/dataset.js';
import { listAt, listCount } from '../../corpus/columns/lists.js';
import { softplus } from '../../statistics/logistic.js';
import { knownEdges, randomSet, rowsOfPapers } from '../edges.js';
import type { Hypergraph } from '../embeddings.js';
import { firstModelYear, periodsOf } from '../periods.js';
import { loadTensorFlow, type TensorFlow } from '../tensorflow.js';
import { knownAtOfNodes, rowsKnownBy, vocabularyOf } from '../vocabulary.js';
import { registerGradients } from './gradients.js';
import { batchesBySize, type Network } from './network.js';
import { popularities, TRAINING, trainNetwork } from './train.js';

/** A larger set is not scored: the attention of one alone would take gigabytes. */
const LARGEST_SET = 2000;

/** One year's papers, by a network that has seen only earlier years. */
export interface TransformerYear {
  year: number;
  /** The year's first paper, with which the columns start. */
  start: number;
  /** How many known nodes each paper has. */
  sizes: number[];
  /** NaN for a paper with under two known nodes, or over `LARGEST_SET`. */
  rates: Float64Array;
  novelties: Float64Array;
  auc: number | null;
  popularityAuc: number | null;
}

const isScored = ({ length }: Int32Array) => length >= 2 && length <= LARGEST_SET;

function scoreSets(tf: TensorFlow['tf'], network: Network, sets: Int32Array[]) {
  const [logits, novelties] = [0, 0].map(() => new Float64Array(sets.length).fill(NaN));
  const scored = [...sets.keys()].filter((index) => isScored(sets[index]));
  for (const batch of batchesBySize(scored.map((index) => sets[index]))) {
    tf.tidy(() => {
      const output = network.run(batch.map((at) => sets[scored[at]]));
      output.logits.dataSync().forEach((logit, at) => (logits[scored[batch[at]]] = logit));
      output
        .novelties()
        .dataSync()
        .forEach((novelty, at) => (novelties[scored[batch[at]]] = novelty));
    });
  }
  return { logits, novelties };
}

/** How often a real set beats the random one beside it. */
function winRate(real: ArrayLike<number>, random: ArrayLike<number>): number | null {
  const wins = Array.from(real, (score, at) => (1 + Math.sign(score - random[at])) / 2);
  const played = wins.filter((win) => !Number.isNaN(win));
  return played.length === 0 ? null : played.reduce((sum, win) => sum + win) / played.length;
}

/**
 * The years that have papers and enough earlier ones, each with a function that trains and scores it. Every year has
 * its own network, so its scores do not depend on which others are chosen.
 */
export async function transformerYears(hypergraph: Hypergraph, randomFor: (year: number) => Random) {
  const { tf } = await loadTensorFlow();
  registerGradients(tf);
  const vocabulary = vocabularyOf(hypergraph);
  const firstYear = firstModelYear(hypergraph, knownAtOfNodes(hypergraph));
  const rowsIn = (period: Period) => rowsOfPapers(hypergraph.edges, vocabulary.rowOfNode, period);
  return yearRanges(hypergraph).flatMap(({ year, start, end }) => {
    if (year < firstYear) return [];
    const rowCount = rowsKnownBy(vocabulary, start);
    const periods = periodsOf(hypergraph)
      .filter((period) => period.year < year)
      .reverse();
    const run = (onProgress: (share: number) => void): TransformerYear => {
      const random = randomFor(year);
      const past = periods.map((period, age) => ({
        edges: knownEdges(rowsIn(period), rowCount, 1),
        weight: TRAINING.decay ** age,
      }));
      const known = knownEdges(rowsIn({ year, start, end }), rowCount, 0);
      const real = Array.from({ length: listCount(known) }, (_, paper) => listAt(known, paper));
      const uniform = real.map(({ length }) => randomSet(length, () => Math.floor(random() * rowCount)));
      const uses = popularities(past, rowCount);
      const network = trainNetwork(tf, past, uses, random, onProgress);
      const [ofReal, ofUniform] = [real, uniform].map((sets) => scoreSets(tf, network, sets));
      network.dispose();
      const logs = uses.map(Math.log);
      const popularityOf = (set: Int32Array) =>
        isScored(set) ? set.reduce((sum, row) => sum + logs[row], 0) : NaN;
      return {
        year,
        start,
        sizes: real.map(({ length }) => length),
        rates: ofReal.logits.map(softplus),
        novelties: ofReal.novelties,
        auc: winRate(ofReal.logits, ofUniform.logits),
        popularityAuc: winRate(real.map(popularityOf), uniform.map(popularityOf)),
      };
    };
    return { year, run };
  });
}

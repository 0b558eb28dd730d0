import type { Scalar } from '@tensorflow/tfjs-core';
import { shuffleInPlace } from 'simple-statistics';
import type { Random } from '../../common/random.js';
import { listAt, listCount, listLength, ListsBuilder, type Lists } from '../../corpus/lists.js';
import { batchesOf } from '../published/batches.js';
import type { TensorFlow } from '../tensorflow.js';
import { batchesBySize, Network } from './network.js';

export const TRAINING = {
  epochs: 4,
  /** About the most nodes that an epoch's edges hold between them, so that a year's cost has a ceiling. */
  nodesPerEpoch: 250_000,
  /** A paper is drawn this much less often than one a year younger. */
  decay: 0.8,
  learningRate: 0.003,
  damping: 0.3,
};

/** The edges of each earlier year, and how much the year counts. */
export type Past = { edges: Lists; weight: number }[];

/** ln of how often each row was used lately. */
export function logPopularities(past: Past, rowCount: number): Float64Array {
  const uses = new Float64Array(rowCount);
  for (const { edges, weight } of past) for (const row of edges.items) uses[row] += weight;
  return uses.map(Math.log);
}

/** A larger set teaches little more, and its attention takes memory by the square. */
const LARGEST_TRAINED = 256;

/** A sample of the past's distinct edges with their counts, each with a fresh non-edge, which counts 0. */
function drawEpoch(past: Past, rowCount: number, random: Random) {
  const nodes = past.reduce((sum, { edges, weight }) => sum + weight * edges.items.length, 0);
  const drawn = new ListsBuilder();
  for (const { edges, weight } of past) {
    for (let edge = 0; edge < listCount(edges); edge++) {
      const isDrawn = random() < weight * Math.min(1, TRAINING.nodesPerEpoch / nodes);
      if (isDrawn && listLength(edges, edge) <= LARGEST_TRAINED) drawn.addList(listAt(edges, edge));
    }
  }
  return [...batchesOf(drawn.finish(), rowCount, Infinity, random)()].flatMap(({ sets, counts }) =>
    counts.map((count, index) => ({ set: listAt(sets, index), count })),
  );
}

/** Centred between the nodes of real sets and of uniform ones, and damped, since a set's nodes are not independent. */
function startingLogits(past: Past, rowCount: number): Float64Array {
  const uses = logPopularities(past, rowCount).map(Math.exp);
  const mean = uses.reduce((sum, count) => sum + count, 0) / rowCount;
  return uses.map((count) => TRAINING.damping * Math.log(count / mean + 0.02));
}

/** Fits a new network by the Poisson loss, y − x·ln y. The caller disposes of it. */
export function trainNetwork(
  tf: TensorFlow['tf'],
  past: Past,
  rowCount: number,
  random: Random,
  onProgress: (share: number) => void,
): Network {
  const network = new Network(tf, startingLogits(past, rowCount), random);
  const optimizer = tf.train.adam(TRAINING.learningRate);
  for (let epoch = 0; epoch < TRAINING.epochs; epoch++) {
    const examples = shuffleInPlace(drawEpoch(past, rowCount, random), random);
    const batches = shuffleInPlace(batchesBySize(examples.map(({ set }) => set)), random);
    batches.forEach((batch, index) => {
      const loss = (): Scalar => {
        const rates = tf.softplus(network.run(batch.map((at) => examples[at].set)).logits);
        const counts = batch.map((at) => examples[at].count);
        return tf.mean(tf.sub(rates, tf.mul(counts, tf.log(tf.add(rates, 1e-12)))));
      };
      optimizer.minimize(loss, false, network.variables);
      onProgress((epoch + index / batches.length) / TRAINING.epochs);
    });
  }
  optimizer.dispose();
  return network;
}

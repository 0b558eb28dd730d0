import type { Scalar } from '@tensorflow/tfjs-core';
import { shuffleInPlace } from 'simple-statistics';
import type { Random } from '../../common/random.js';
import { listAt, listCount, ListsBuilder, type Lists } from '../../corpus/columns/lists.js';
import { batchesOf } from '../published/batches.js';
import type { TensorFlow } from '../tensorflow.js';
import { anchorsOf } from './anchors.js';
import { batchesBySize, Network } from './network.js';

export const TRAINING = {
  epochs: 8,
  /** About the most nodes that an epoch's edges hold between them, so that a year's cost has a ceiling. */
  nodesPerEpoch: 250_000,
  /** A paper is drawn this much less often than one a year younger. */
  decay: 0.8,
  /** In the first epoch. It falls evenly from there. */
  learningRate: 0.005,
  /** The penalty on the embeddings' squared distance from their anchors, for each epoch. */
  shrinkage: 30,
  /** In the loss, an edge's rate counts this much beside that of a sampled non-edge, which stands for many. */
  edgeExposure: 0.1,
};

const NODES_FOR_ANCHORS = 4_000_000;
/** A small corpus gets smaller batches, or it would have too few steps to learn in. */
const FEWEST_BATCHES = 12;
/** A larger set teaches little more, and its attention takes memory by the square. */
const LARGEST_TRAINED = 256;
const LEAST_RATE = 1e-12;

/** The edges of each earlier year, and how much the year counts. */
export type Past = { edges: Lists; weight: number }[];

interface Example {
  set: Int32Array;
  /** How many papers have exactly this set: 0 for a non-edge. */
  count: number;
}

/** How often each row was used lately. */
export function popularities(past: Past, rowCount: number): Float64Array {
  const uses = new Float64Array(rowCount);
  for (const { edges, weight } of past) for (const row of edges.items) uses[row] += weight;
  return uses;
}

/** Keeps each edge with a chance of `scale` times its year's weight. */
function sampleEdges(past: Past, scale: number, random: Random): Lists {
  const drawn = new ListsBuilder();
  for (const { edges, weight } of past) {
    for (let edge = 0; edge < listCount(edges); edge++) {
      if (random() < weight * scale) drawn.addList(listAt(edges, edge));
    }
  }
  return drawn.finish();
}

/** The distinct edges, each with a fresh non-edge, in random batches. */
function batchesFor(edges: Lists, rowCount: number, random: Random): Example[][] {
  const examples = [...batchesOf(edges, rowCount, Infinity, random)()]
    .flatMap(({ sets, counts }) => counts.map((count, index) => ({ set: listAt(sets, index), count })))
    .filter(({ set }) => set.length <= LARGEST_TRAINED);
  const sets = shuffleInPlace(examples, random).map(({ set }) => set);
  const batches = batchesBySize(sets, FEWEST_BATCHES).map((batch) => batch.map((index) => examples[index]));
  return shuffleInPlace(batches, random);
}

/** The Poisson loss, Σ (exposure·y − x·ln y). */
function lossOf(tf: TensorFlow['tf'], network: Network, batch: Example[]): Scalar {
  const rates = tf.softplus(network.run(batch.map(({ set }) => set)).logits);
  const counts = batch.map(({ count }) => count);
  const exposures = counts.map((count) => (count > 0 ? TRAINING.edgeExposure : 1));
  return tf.sum(tf.sub(tf.mul(exposures, rates), tf.mul(counts, tf.log(tf.add(rates, LEAST_RATE)))));
}

/** Fits a new network with Adam. The caller disposes of it. */
export function trainNetwork(
  tf: TensorFlow['tf'],
  past: Past,
  uses: Float64Array,
  random: Random,
  onProgress: (share: number) => void,
): Network {
  const { epochs, nodesPerEpoch, learningRate, shrinkage } = TRAINING;
  const nodes = uses.reduce((sum, count) => sum + count, 0);
  const anchors = anchorsOf(tf, sampleEdges(past, NODES_FOR_ANCHORS / nodes, random), uses, random);
  const network = new Network(tf, anchors, random);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const batches = batchesFor(
      sampleEdges(past, Math.min(1, nodesPerEpoch / nodes), random),
      uses.length,
      random,
    );
    const optimizer = tf.train.adam(learningRate * (1 - epoch / epochs));
    batches.forEach((batch, index) => {
      const penalised = () =>
        tf.add<Scalar>(lossOf(tf, network, batch), tf.mul(network.drift(), shrinkage / batches.length));
      optimizer.minimize(penalised, false, network.variables);
      onProgress((epoch + index / batches.length) / epochs);
    });
    optimizer.dispose();
  }
  return network;
}

import type { Tensor2D } from '@tensorflow/tfjs-core';
import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';
import type { Random } from '../../common/random.js';
import type { Lists } from '../../corpus/columns/lists.js';
import { incidenceOf } from '../incidence.js';
import type { TensorFlow } from '../tensorflow.js';
import { SHAPE } from './network.js';

const POPULARITY_WEIGHT = 0.5;
const DIRECTION_LENGTH = 3;
const WALK_STEPS = 10;
/** Added to each node's number of edges, so that small cliques of rare nodes do not take directions for themselves. */
const SMOOTHING = 5;

/** The same span of columns, made orthonormal under `weights`, each to those before it. */
function orthonormal(tf: TensorFlow['tf'], columns: Tensor2D, weights: Tensor2D): Tensor2D {
  const gram = new Matrix(tf.matMul<Tensor2D>(columns, tf.mul(columns, weights), true).arraySync());
  // The ridge keeps it invertible where there are fewer nodes than columns.
  const ridge = Matrix.eye(gram.rows, gram.rows, 1e-5 * gram.trace());
  const root = new CholeskyDecomposition(gram.transpose().add(gram).div(2).add(ridge)).lowerTriangularMatrix;
  return tf.matMul(columns, inverse(root).to2DArray(), false, true);
}

/** A unit vector for each node, alike for nodes that share edges: the slowest modes of a random walk on the hypergraph. */
function directionsOf(tf: TensorFlow['tf'], edges: Lists, rowCount: number, width: number, random: Random) {
  const { byEdge, byNode } = incidenceOf(tf, edges, rowCount);
  const sizes = byEdge.times(tf.ones([rowCount, 1]));
  const degrees = tf.add<Tensor2D>(byNode.times(tf.onesLike(sizes)), SMOOTHING);
  // The first column takes the constant mode, which tells no nodes apart.
  const start = Float32Array.from({ length: rowCount * (width + 1) }, (_, at) =>
    at % (width + 1) ? random() - 0.5 : 1,
  );
  let modes = tf.tensor2d(start, [rowCount, width + 1]);
  for (let step = 0; step < WALK_STEPS; step++) {
    const before = modes;
    modes = tf.tidy(() =>
      orthonormal(tf, tf.div(byNode.times(tf.div(byEdge.times(before), sizes)), degrees), degrees),
    );
  }
  const directions = tf.slice(modes, [0, 1]);
  return tf.divNoNan<Tensor2D>(directions, tf.norm(directions, 2, 1, true));
}

/**
 * Where each node's embedding starts: its popularity, then its direction. From a random start, the network learns the
 * papers of a single field by heart, and predicts new ones worse than popularity does.
 */
export function anchorsOf(
  tf: TensorFlow['tf'],
  edges: Lists,
  popularities: Float64Array,
  random: Random,
): Tensor2D {
  const mean = popularities.reduce((sum, uses) => sum + uses, 0) / popularities.length;
  const logs = Float32Array.from(popularities, (uses) => POPULARITY_WEIGHT * Math.log(uses / mean));
  return tf.tidy(() => {
    const directions = directionsOf(tf, edges, logs.length, SHAPE.dimensions - 1, random);
    return tf.concat2d(
      [tf.tensor2d(logs, [logs.length, 1]), tf.mul<Tensor2D>(directions, DIRECTION_LENGTH)],
      1,
    );
  });
}

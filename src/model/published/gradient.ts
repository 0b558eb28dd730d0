import type { Tensor2D } from '@tensorflow/tfjs-core';
import type { Lists } from '../../corpus/columns/lists.js';
import { incidenceOf } from '../incidence.js';
import type { TensorFlow } from '../tensorflow.js';

const LEAST_PROPENSITY = 1e-8;
/** Keeps a product finite in 32 bits. The gradient of one this large sends u to its floor either way. */
const LARGEST_LOG_PRODUCT = 50;

/** Sets of nodes, each with its number of papers: 0 for a non-edge. */
export interface Batch {
  sets: Lists;
  counts: number[];
}

/** The gradient in u of Σ (x·ln λ − λ) over the batch, where λ = Σ_d Π_i u_id. */
export function likelihoodGradient(tf: TensorFlow['tf'], u: Tensor2D, { sets, counts }: Batch): Tensor2D {
  return tf.tidy(() => {
    const { byEdge, byNode } = incidenceOf(tf, sets, u.shape[0]);
    const products = tf.exp(tf.minimum(byEdge.times(tf.log(u)), LARGEST_LOG_PRODUCT));
    const propensities = tf.maximum(tf.sum(products, 1, true), LEAST_PROPENSITY);
    const slopes = tf.sub(tf.div(tf.tensor2d(counts, [counts.length, 1]), propensities), 1);
    return tf.div(byNode.times(tf.mul(products, slopes)), u);
  });
}

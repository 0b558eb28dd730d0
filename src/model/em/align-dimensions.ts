import type { Tensor2D } from '@tensorflow/tfjs-core';
import type { TensorFlow } from '../tensorflow.js';

/** `theta` with each dimension in the place of the most similar one of `earlier`, the closest pairs first. No score changes. */
export function alignDimensions(tf: TensorFlow['tf'], theta: Tensor2D, earlier: Tensor2D): Tensor2D {
  const dimensions = theta.shape[1];
  const [before, after] = [earlier, theta].map((shares) => {
    const departures = tf.sub(shares, 1 / dimensions);
    return tf.div(departures, tf.add(tf.sqrt(tf.sum(tf.square(departures), 0, true)), 1e-9));
  });
  const cosines = tf.matMul(before, after, true).dataSync();
  const sourceOfPlace = new Map<number, number>();
  const placed = new Set<number>();
  for (const pair of [...cosines.keys()].sort((a, b) => cosines[b] - cosines[a])) {
    const [place, source] = [Math.floor(pair / dimensions), pair % dimensions];
    if (sourceOfPlace.has(place) || placed.has(source)) continue;
    sourceOfPlace.set(place, source);
    placed.add(source);
  }
  const sources = Int32Array.from({ length: dimensions }, (_, place) => sourceOfPlace.get(place) ?? place);
  return tf.gather(theta, tf.tensor1d(sources, 'int32'), 1);
}

import type { Tensor2D } from '@tensorflow/tfjs-core';
import { seededRandom } from '../common/random.js';
import { listCount, listLength } from '../corpus/lists.js';
import type { FitYear } from './history.js';
import { incidenceOf } from './incidence.js';
import type { FitSettings } from './settings.js';
import type { TensorFlow } from './tensorflow.js';
import { knownEdges } from './vocabulary.js';

export function emMethod({ tf }: TensorFlow, { dimensions, seed }: FitSettings): FitYear {
  return ({ papers, periods, rowCount, year }, last) => {
    const start = periods[last ? Math.max(0, periods.length - 8) : 0].start;
    const edges = knownEdges(papers, start, listCount(papers), rowCount);
    const theta = new Float32Array(rowCount * dimensions).fill(1 / dimensions);
    if (last) theta.set(last.theta);
    const salience = new Float32Array(rowCount).fill(0.1);
    for (const row of edges.items) salience[row]++;
    const random = seededRandom(seed, 'em', year);
    const start0 = theta.map((value) => value * (0.5 + random()));
    if (listCount(edges) === 0) return { theta, salience };
    tf.tidy(() => {
      const { byEdge, byNode } = incidenceOf(tf, edges, rowCount);
      const scale = Float32Array.from(
        { length: listCount(edges) },
        (_, edge) => listLength(edges, edge) ** -0.5,
      );
      const temper = tf.tensor2d(scale, [scale.length, 1]);
      let current = tf.tensor2d(start0, [rowCount, dimensions]);
      for (let pass = 0; pass < (last ? 8 : 32); pass++) {
        const before = current;
        current = tf.tidy((): Tensor2D => {
          const shares = tf.softmax(tf.mul<Tensor2D>(byEdge.times(tf.log(before)), temper));
          const counts = tf.add(byNode.times(shares), 1e-6);
          const balanced = tf.div(counts, tf.sum(counts, 0, true));
          return tf.add(tf.mul(tf.div(balanced, tf.sum(balanced, 1, true)), 0.8), 0.2 / dimensions);
        });
        before.dispose();
      }
      theta.set(current.dataSync());
    });
    return { theta, salience };
  };
}

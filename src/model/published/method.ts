import type { Tensor2D } from '@tensorflow/tfjs-core';
import { randomGamma } from 'd3-random';
import { seededRandom, type Random } from '../../common/random.js';
import { lowerBound } from '../../common/lower-bound.js';
import { indexes } from '../../corpus/columns/lists.js';
import { compactRows } from '../edges.js';
import { gatherRows, scatterRows } from '../matrix-rows.js';
import type { TensorFlow } from '../tensorflow.js';
import type { Parameters, YearTask } from '../year-task.js';
import { batchesOf } from './batches.js';
import { likelihoodGradient } from './gradient.js';

const SCHEDULES = {
  medline: { batchSize: 1000, epochs: { content: 50, context: 50 } },
  aps: { batchSize: 2000, epochs: { content: 100, context: 25 } },
  patents: { batchSize: 2000, epochs: { content: 50, context: 50 } },
};
const SWEEPS = 5;
const LEAST_U = 0.001;

/** u = r·θ of last year, and a Dirichlet(0.5) row for each node that is new. */
function startingU(last: Parameters | undefined, rowCount: number, dimensions: number, random: Random) {
  const gamma = randomGamma.source(random)(0.5);
  const u = new Float32Array(rowCount * dimensions);
  if (last) u.set(last.theta.map((value, at) => value * last.salience[Math.floor(at / dimensions)]));
  for (let row = last?.salience.length ?? 0; row < rowCount; row++) {
    const draws = Array.from({ length: dimensions }, () => gamma());
    const total = draws.reduce((sum, draw) => sum + draw);
    draws.forEach((draw, d) => (u[row * dimensions + d] = Math.max(LEAST_U, draw / total)));
  }
  return u;
}

function parametersOf(u: Float32Array, dimensions: number): Parameters {
  const salience = Float32Array.from({ length: u.length / dimensions }, (_, row) =>
    u.subarray(row * dimensions, (row + 1) * dimensions).reduce((sum, value) => sum + value),
  );
  return { theta: u.map((value, at) => value / salience[Math.floor(at / dimensions)]), salience };
}

/** Shi and Evans's stochastic gradient ascent, with sampled non-edges. docs/model.md lists where it differs. */
export function fitAsPublished(tf: TensorFlow['tf'], task: YearTask): Parameters {
  const { settings, hypergraph, year, last } = task;
  const { dimensions, seed, preset = 'medline' } = settings;
  const { batchSize, epochs } = SCHEDULES[preset];
  const [edges] = task.edges;
  const rowCount = task.uses.length;
  const random = seededRandom(seed, 'paper', year);
  const all = startingU(last, rowCount, dimensions, random);
  const active = compactRows([edges], rowCount);
  const epoch = batchesOf(edges, active.length, batchSize, random);
  tf.tidy(() => {
    const anchor = tf.tensor2d(gatherRows(all, active, dimensions), [active.length, dimensions]);
    let u = tf.clone(anchor);
    for (let sweep = 1; sweep <= SWEEPS; sweep++) {
      for (let inner = 1; inner <= epochs[hypergraph] / SWEEPS; inner++) {
        const rate = 1 / (100 + sweep * inner);
        // The first year has none before it. As in the notebooks, its start holds it for one sweep.
        const pull = last || sweep === 1 ? rate : 0;
        for (const batch of epoch()) {
          const before = u;
          u = tf.tidy(() => {
            const pulled = tf.sub<Tensor2D>(before, tf.mul(tf.sub(before, anchor), pull));
            const step = tf.mul(likelihoodGradient(tf, pulled, batch), rate);
            return tf.maximum<Tensor2D>(tf.add(pulled, step), LEAST_U);
          });
          before.dispose();
        }
      }
    }
    scatterRows(u.dataSync<'float32'>(), active, all);
  });
  const fitted = parametersOf(all, dimensions);
  if (last) {
    // Going through u would round the parameters of the nodes that are out of use.
    const idle = indexes(last.salience.length).filter((row) => active[lowerBound(active, row)] !== row);
    scatterRows(gatherRows(last.theta, idle, dimensions), idle, fitted.theta);
    scatterRows(gatherRows(last.salience, idle, 1), idle, fitted.salience);
  }
  return fitted;
}

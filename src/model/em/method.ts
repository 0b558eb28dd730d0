import { seededRandom } from '../../common/random.js';
import type { FitYear, History } from '../history.js';
import { gatherRows, scatterRows } from '../matrix-rows.js';
import type { FitSettings } from '../settings.js';
import type { TensorFlow } from '../tensorflow.js';
import { fitMemberships } from './memberships.js';
import { windowOf } from './window.js';

/** Noise on the starting θ lets dimensions that are alike come apart. */
const FIRST_YEAR = { passes: 12, noise: 1 };
const LATER_YEARS = { passes: 8, noise: 0.15 };

/** Popularity changes faster than meaning, so salience forgets faster than θ. */
const SALIENCE_DECAY = 0.7;
const SALIENCE_YEARS = 20;
const SALIENCE_PRIOR = 1;

/** Each node's share of recent use, times D: then each dimension's r·θ sums to about 1. */
function salienceOf({ papers, periods, rowCount }: History, dimensions: number): Float32Array {
  const uses = new Float64Array(rowCount).fill(SALIENCE_PRIOR);
  const { offsets, items } = papers;
  for (const [age, { start, end }] of periods.slice(0, SALIENCE_YEARS).entries()) {
    const weight = SALIENCE_DECAY ** age;
    for (let at = offsets[start]; at < offsets[end]; at++)
      if (items[at] < rowCount) uses[items[at]] += weight;
  }
  const total = uses.reduce((sum, value) => sum + value);
  return new Float32Array(uses.map((value) => (dimensions * value) / total));
}

/** The default method. docs/model.md gives the reason for each choice. */
export function emMethod({ tf }: TensorFlow, { dimensions, seed }: FitSettings): FitYear {
  return (history, last) => {
    const random = seededRandom(seed, 'em', history.year);
    const { rows, folds } = windowOf(history, random);
    const { passes, noise } = last ? LATER_YEARS : FIRST_YEAR;
    const theta = new Float32Array(history.rowCount * dimensions).fill(1 / dimensions);
    if (last) theta.set(last.theta);
    const before = gatherRows(theta, rows, dimensions);
    const start = before.slice();
    for (let at = 0; at < start.length; at++) start[at] *= 1 + noise * (random() - 0.5);
    tf.tidy(() => {
      const matrix = (values: Float32Array) => tf.tensor2d(values, [rows.length, dimensions]);
      const fitted = fitMemberships(tf, folds, { last: matrix(before), start: matrix(start), passes });
      scatterRows(fitted.dataSync<'float32'>(), rows, theta);
    });
    return { theta, salience: salienceOf(history, dimensions) };
  };
}

import { seededRandom } from '../../common/random.js';
import { isCollapsed } from '../collapse.js';
import { nodesIn } from '../edges.js';
import { gatherRows, scatterRows } from '../matrix-rows.js';
import type { TensorFlow } from '../tensorflow.js';
import type { Parameters, YearTask } from '../year-task.js';
import { fitMemberships } from './memberships.js';
import { FOR_FOUND_NODES, FOR_GIVEN_NODES, type Tuning } from './tuning.js';
import { windowOf } from './window.js';

/** Noise on the starting θ lets dimensions that are alike come apart. */
const FIRST_YEAR = { passes: 12, noise: 1 };

/** Last year's θ is a close start where it rests on many papers, and there a pass costs most. */
function laterYear(nodes: number): typeof FIRST_YEAR {
  if (nodes >= 400_000) return { passes: 2, noise: 0 };
  return { passes: nodes >= 100_000 ? 4 : 8, noise: 0.15 };
}

const SALIENCE_PRIOR = 1;

/** Each node's share of recent use, times D: then each dimension's r·θ sums to about 1. */
function salienceOf(uses: Float64Array, dimensions: number): Float32Array {
  const total = uses.reduce((sum, value) => sum + value + SALIENCE_PRIOR, 0);
  return Float32Array.from(uses, (value) => (dimensions * (value + SALIENCE_PRIOR)) / total);
}

function fitWith(
  tf: TensorFlow['tf'],
  { settings, year, edges, uses, last }: YearTask,
  tuning: Tuning,
): Parameters {
  const { dimensions, seed } = settings;
  const random = seededRandom(seed, 'em', year);
  const { rows, folds } = windowOf(edges, uses.length, random);
  const { passes, noise } = last ? laterYear(nodesIn(edges)) : FIRST_YEAR;
  const theta = new Float32Array(uses.length * dimensions).fill(1 / dimensions);
  if (last) theta.set(last.theta);
  const before = gatherRows(theta, rows, dimensions);
  const start = noise > 0 ? before.map((share) => share * (1 + noise * (random() - 0.5))) : before;
  tf.tidy(() => {
    const matrix = (values: Float32Array) => tf.tensor2d(values, [rows.length, dimensions]);
    const fitted = fitMemberships(tf, folds, { last: matrix(before), start: matrix(start), passes, tuning });
    scatterRows(fitted.dataSync<'float32'>(), rows, theta);
  });
  return { theta, salience: salienceOf(uses, dimensions) };
}

/** The default method. docs/model.md gives the reason for each choice. */
export function fitByEm(tf: TensorFlow['tf'], task: YearTask): Parameters {
  const soft = task.hasFoundNodes ? fitWith(tf, task, FOR_FOUND_NODES) : null;
  // On few papers the soft fit leaves all nodes alike, and its scores would reflect little but size.
  return soft && !isCollapsed(soft) ? soft : fitWith(tf, task, FOR_GIVEN_NODES);
}

import { seededRandom } from '../../common/random.js';
import { isCollapsed } from '../collapse.js';
import { compactRows, nodesIn } from '../edges.js';
import { gatherRows, scatterRows } from '../matrix-rows.js';
import type { TensorFlow } from '../tensorflow.js';
import type { Parameters, YearTask } from '../year-task.js';
import { alignDimensions } from './align-dimensions.js';
import { foldsOf } from './folds.js';
import { fitMemberships } from './memberships.js';
import { FOR_FOUND_NODES, FOR_GIVEN_NODES, type Tuning } from './tuning.js';

interface Schedule {
  /** Whether it starts from a random θ, instead of last year's. */
  isFresh: boolean;
  passes: number;
  /** On the starting θ. It lets dimensions that are alike come apart. */
  noise: number;
}

export const WINDOW_NODES = { middling: 100_000, large: 400_000 };

/** Last year's θ is a close start where it rests on many papers, and there a pass costs most. */
function scheduleOf({ edges, last }: YearTask, tuning: Tuning): Schedule {
  const nodes = nodesIn(edges);
  const isSmall = nodes < WINDOW_NODES.middling;
  if (last && nodes >= WINDOW_NODES.large) return { isFresh: false, passes: 2, noise: 0 };
  if (tuning.startsAfresh) return { isFresh: true, passes: isSmall ? 8 : 6, noise: 1 };
  if (!last) return { isFresh: true, passes: 12, noise: 1 };
  return { isFresh: false, passes: isSmall ? 8 : 4, noise: 0.15 };
}

const SALIENCE_PRIOR = 1;

/** Each node's share of recent use, times D: then each dimension's r·θ sums to about 1. */
function salienceOf(uses: Float64Array, dimensions: number): Float32Array {
  const total = uses.reduce((sum, value) => sum + value + SALIENCE_PRIOR, 0);
  return Float32Array.from(uses, (value) => (dimensions * (value + SALIENCE_PRIOR)) / total);
}

/** `rows` has the row of each node that the task's edges hold. */
function fitWith(tf: TensorFlow['tf'], task: YearTask, rows: Int32Array, tuning: Tuning): Parameters {
  const { settings, year, edges, uses, last } = task;
  const { dimensions, seed } = settings;
  const random = seededRandom(seed, 'em', year);
  const folds = foldsOf(edges, tuning.decay, random);
  const { isFresh, passes, noise } = scheduleOf(task, tuning);
  const theta = new Float32Array(uses.length * dimensions).fill(1 / dimensions);
  if (last) theta.set(last.theta);
  const before = gatherRows(theta, rows, dimensions);
  const memory = isFresh ? new Float32Array(before.length).fill(1 / dimensions) : before;
  const start = noise > 0 ? memory.map((share) => share * (1 + noise * (random() - 0.5))) : memory;
  tf.tidy(() => {
    const matrix = (values: Float32Array) => tf.tensor2d(values, [rows.length, dimensions]);
    const fitted = fitMemberships(tf, folds, { last: matrix(memory), start: matrix(start), passes, tuning });
    const aligned = isFresh && last ? alignDimensions(tf, fitted, matrix(before)) : fitted;
    scatterRows(aligned.dataSync<'float32'>(), rows, theta);
  });
  return { theta, salience: salienceOf(uses, dimensions) };
}

/** The default method. docs/model.md gives the reason for each choice. */
export function fitByEm(tf: TensorFlow['tf'], task: YearTask): Parameters {
  const rows = compactRows(task.edges, task.uses.length);
  const soft = task.hasFoundNodes ? fitWith(tf, task, rows, FOR_FOUND_NODES) : null;
  // On few papers the soft fit leaves all nodes alike, and its scores would reflect little but size.
  if (!soft || isCollapsed(soft)) return fitWith(tf, task, rows, FOR_GIVEN_NODES);
  if (task.last && scheduleOf(task, FOR_FOUND_NODES).isFresh) {
    // Fresh fits differ by the chance of their starts. A mean with last year's evens that out, and continues its dimensions.
    const earlier = task.last.theta;
    for (let at = 0; at < earlier.length; at++) soft.theta[at] = (soft.theta[at] + earlier[at]) / 2;
  }
  return soft;
}

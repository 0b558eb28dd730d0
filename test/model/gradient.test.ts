import { expect, it } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import { listAt, listsOf } from '../../src/corpus/columns/lists.js';
import { batchesOf } from '../../src/model/published/batches.js';
import { likelihoodGradient } from '../../src/model/published/gradient.js';
import { loadTensorFlow } from '../../src/model/tensorflow.js';

const [NODES, DIMENSIONS] = [6, 3];
const sets = [
  [0, 1],
  [1, 2, 3],
  [0, 2, 3, 4],
  [3, 4],
  [0, 1, 4],
];
const counts = [3, 1, 2, 0, 0];

/** Straight from the definition, in 64 bits and without TensorFlow. */
function logLikelihood(u: number[]): number {
  return sets.reduce((total, set, index) => {
    let lambda = 0;
    for (let d = 0; d < DIMENSIONS; d++)
      lambda += set.reduce((product, i) => product * u[i * DIMENSIONS + d], 1);
    return total + counts[index] * Math.log(lambda) - lambda;
  }, 0);
}

it.each([1, 2, 3])('matches finite differences at random point %i', async (seed) => {
  const { tf } = await loadTensorFlow();
  const random = seededRandom(seed);
  const u = Array.from({ length: NODES * DIMENSIONS }, () => 0.1 + 1.5 * random());
  const gradient = likelihoodGradient(tf, tf.tensor2d(u, [NODES, DIMENSIONS]), {
    sets: listsOf(sets),
    counts,
  });
  gradient.dataSync().forEach((slope, at) => {
    const rise = logLikelihood(u.with(at, u[at] + 1e-6)) - logLikelihood(u.with(at, u[at] - 1e-6));
    expect(slope).toBeCloseTo(rise / 2e-6, 3);
  });
});

it('counts repeated edges, and draws for each a non-edge of its size', () => {
  // Of the three pairs of these nodes only {1, 2} is no edge, and the only triple is one.
  const papers = listsOf([[0, 1], [2], [0, 2], [0, 1], [0, 1, 2]]);
  const batches = [...batchesOf(papers, 3, 2, seededRandom(1))()];
  expect(batches.map(({ sets, counts }) => counts.map((count, i) => [count, ...listAt(sets, i)]))).toEqual([
    [
      [2, 0, 1],
      [0, 1, 2],
      [1, 0, 2],
      [0, 1, 2],
    ],
    [[1, 0, 1, 2]],
  ]);
});

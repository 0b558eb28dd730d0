import { expect, it } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { computeInThreads } from '../../src/measures/rivals/compute-in-threads.js';
import { computeRivals, rivalNames } from '../../src/measures/rivals/index.js';
import { syntheticView } from '../support/views.js';

it('computes rivals in threads exactly as in turn, and tells how far they are', async () => {
  const { dataset } = await syntheticView(600);
  const tasks = rivalNames(['all']).map((name) => ({ name, seed: 7 }));
  const done: number[] = [];
  const results = await computeInThreads(dataset, tasks, 2, (_, count) => done.push(count));
  const inThreads = Object.entries(Object.assign({}, ...results));
  const inTurn = Object.entries(await computeRivals(dataset, { names: ['all'], seed: 7 }, silent));
  expect(inThreads).toEqual(inTurn.slice(0, 9));
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.at(-1)).toBeGreaterThan(3);
});

import { availableParallelism } from 'node:os';
import { expect, it } from 'vitest';
import { yearRanges } from '../../src/corpus/dataset.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { scalesIn } from '../../src/measures/calibration.js';
import { CORE_MEASURES } from '../../src/measures/score.js';
import { withScorers } from '../../src/measures/with-scorers.js';
import { datasetOf } from '../support/datasets.js';
import { trainedView } from '../support/views.js';

it.runIf(availableParallelism() > 1)('scores in threads exactly as in one', async () => {
  const { dataset, model } = await trainedView(
    await datasetOf([...syntheticPapers({ papers: 500, seed: 1 })]),
  );
  const period = yearRanges(dataset).at(-1);
  const task = {
    ...period,
    hypergraphs: model.hypergraphs,
    scales: scalesIn(model.calibrations, period.year),
  };
  const scoredAmong = (paperCount) =>
    withScorers(dataset, paperCount, async ({ count, score }) => ({ count, scored: await score(task) }));
  const [alone, inThreads] = [await scoredAmong(1), await scoredAmong(Infinity)];
  expect([alone.count, inThreads.count > 1]).toEqual([1, true]);
  for (const measure of CORE_MEASURES) expect(alone.scored[measure].scores.some(Number.isFinite)).toBe(true);
  expect(inThreads.scored).toEqual(alone.scored);
});

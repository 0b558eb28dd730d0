import { expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import { fTest } from '../../src/statistics/f-test.js';
import { bootstrapBand, fitRates } from '../../src/statistics/fits.js';

const LINE = [0, 1, 2].map((x) => [1, x]);
const outcome = (row: number, successes: number, trials: number) => ({ row, successes, trials });

test('a constant fit to rates is the pooled rate, not the mean of the rates', () => {
  expect(fitRates([[1], [1]], [outcome(0, 1, 1), outcome(1, 0, 9)])).toEqual([expect.closeTo(0.1, 12)]);
});

test('a line is not fitted to one place', () => {
  expect(fitRates(LINE, [outcome(1, 1, 2), outcome(1, 3, 4)])).toBeNull();
});

test.each([
  ['no success', Array.from({ length: 30 }, (_, at) => outcome(at % 3, 0, 5))],
  ['only as many points as terms', [outcome(0, 1, 5), outcome(2, 4, 5)]],
])('there is no band from %s', (_, outcomes) => {
  expect(bootstrapBand(LINE, outcomes, seededRandom(1))).toEqual(LINE.map(() => ({ low: NaN, high: NaN })));
});

test('a predictor that the groups or the other predictors determine gives no F', () => {
  const hits = Float64Array.of(0, 1, 1, 0, 0, 1);
  const groups = Int32Array.of(7, 7, 7, 9, 9, 9);
  const varying = Float64Array.of(1, 2, 4, 1, 3, 9);
  for (const predictors of [[Float64Array.of(0.1, 0.1, 0.1, 0.7, 0.7, 0.7)], [varying, varying]]) {
    expect(fTest(hits, predictors, groups)).toMatchObject({ f: NaN, pValue: NaN, coefficients: null });
  }
});

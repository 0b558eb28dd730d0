import { expect, test } from 'vitest';
import { meanInterval, ratioInterval, wilsonInterval } from '../../src/statistics/intervals.js';

const between = (low: number, high: number) => ({
  low: expect.closeTo(low, 6),
  high: expect.closeTo(high, 6),
});

test.each([
  [0, 10, 0, 0.2775328],
  [3, 10, 0.1077913, 0.6032219],
  [10, 10, 0.7224672, 1],
  [500, 1_000_000, 0.0004581, 0.0005458],
])(
  "Wilson's interval for %i of %i is that of statsmodels' proportion_confint",
  (successes, trials, low, high) => {
    expect(wilsonInterval(successes, trials)).toEqual(between(low, high));
  },
);

test.each([
  [2, 12.7062047],
  [30, 2.0452296],
  [1_000_000, 1.9599664],
])("the t interval of %i values reaches SciPy's t.ppf standard errors", (count, reach) => {
  expect(meanInterval(5, 1, count)).toEqual(between(5 - reach, 5 + reach));
});

test("the interval of a ratio of counts is the score interval of statsmodels' confint_poisson_2indep", () => {
  expect(ratioInterval(30, 10)).toEqual(between(1.4879359, 6.0486476));
});

test('no data gives no interval', () => {
  for (const interval of [wilsonInterval(0, 0), meanInterval(5, NaN, 1), ratioInterval(0, 0)]) {
    expect(interval).toEqual({ low: NaN, high: NaN });
  }
});

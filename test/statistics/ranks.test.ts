import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import {
  peersBySize,
  percentileIn,
  percentiles,
  quantileOfSorted,
  spearman,
} from '../../src/statistics/ranks.js';

function sizeAdjustedRanker(scores: number[], sizes: number[]) {
  const peersOf = peersBySize(scores, sizes);
  return (score: number, size: number) => ({
    percentile: percentileIn(peersOf(size), score),
    cohortSize: peersOf(size).length,
  });
}

function adjustedPercentiles(scores: number[], sizes: number[]) {
  const rank = sizeAdjustedRanker(scores, sizes);
  return scores.map((score, at) => rank(score, sizes[at]).percentile);
}

it('takes no adjusted rank among fewer than 20 scores', () => {
  const rank = sizeAdjustedRanker([...Array(19).fill(0), 1, 2], [...Array(19).fill(1), 2, 2]);
  expect([rank(2, 2).cohortSize, rank(0, 1).cohortSize]).toEqual([21, 21]);
});

it('gives ties their midrank', () => {
  expect([...percentiles([5, 1, 5, 9])]).toEqual([50, 12.5, 50, 87.5]);
});

it('matches counting the smaller and equal values, for any list', () => {
  const counted = (values: number[]) =>
    values.map(
      (value) =>
        (50 * (values.filter((x) => x < value).length + values.filter((x) => x <= value).length)) /
        values.length,
    );
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -3, max: 3 })), (values) => {
      expect([...percentiles(values)]).toEqual(counted(values));
    }),
    { seed: 1 },
  );
});

it('interpolates quantiles and correlates ranks as worked by hand', () => {
  expect(quantileOfSorted([0, 10, 20, 100], 0.9)).toBeCloseTo(76);
  // 1 − 6 · (0 + 1 + 1 + 0) / (4 · 15)
  expect(spearman([1, 2, 3, 40], [1, 30, 20, 31])).toBeCloseTo(0.8);
  expect(spearman([1, 2], [3, 3])).toBeNaN();
});

it('ranks a common size among itself alone', () => {
  const sizes = [...Array(50).fill(2), ...Array(10).fill(3)];
  const adjusted = adjustedPercentiles([...sizes.keys()], sizes);
  expect([adjusted[0], adjusted[49]]).toEqual([1, 99]);
});

it('removes the trend from the neighbours that a rare size borrows', () => {
  // Ten papers of each size, at the size's level plus 0 to 9. Five sizes make a cohort, and the middle scores are 4 and 5.
  const sizes = Array.from({ length: 90 }, (_, at) => 2 + Math.floor(at / 10));
  const rank = sizeAdjustedRanker(
    sizes.map((size, at) => 100 * size + (at % 10)),
    sizes,
  );
  expect(rank(204.5, 2)).toEqual({ percentile: 50, cohortSize: 50 });
  expect(rank(1008.5, 10).percentile).toBe(90);
  expect(rank(2004.5, 20).percentile).toBe(50);
});

it('leaves no correlation with size, for long-tailed sizes and a curved trend', () => {
  for (const seed of [1, 2, 3]) {
    const random = seededRandom(seed);
    const sizes = Array.from({ length: 600 }, () => 1 + Math.floor(-25 * Math.log(1 - random())));
    const scores = sizes.map((size) => (size - 1) ** 0.8 * (2 + random()));
    expect(spearman(scores, sizes)).toBeGreaterThan(0.95);
    expect(Math.abs(spearman(adjustedPercentiles(scores, sizes), sizes))).toBeLessThan(0.05);
  }
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rankInGroups, splitBySize } from '../../src/statistics/group-ranks.js';

const anyValue = fc.oneof(
  fc.integer({ min: -3, max: 3 }),
  fc.float({ noDefaultInfinity: true }),
  fc.constant(NaN),
);

test('ranks and hits are those of counting and of an interpolated percentile', () => {
  const agrees = fc.property(
    fc.array(fc.tuple(anyValue, fc.nat(2)), { size: 'large', maxLength: 60 }),
    fc.integer({ min: 50, max: 99 }),
    (rows, hit) => {
      const grouping = { groups: Int32Array.from(rows, ([, group]) => group), count: 3 };
      const { percentiles, percentsBeaten } = rankInGroups(
        Float32Array.from(rows, ([value]) => value),
        grouping,
        2,
      );
      rows.forEach(([value, group], at) => {
        const peers = rows
          .flatMap((row) => (row[1] === group && !Number.isNaN(row[0]) ? row[0] : []))
          .sort((a, b) => a - b);
        if (Number.isNaN(value) || peers.length < 2)
          return expect([percentiles[at], percentsBeaten[at]]).toEqual([NaN, NaN]);
        const balance = peers.reduce((sum, peer) => sum + Math.sign(value - peer), 0);
        expect(percentiles[at]).toBeCloseTo(50 + (50 * balance) / peers.length, 4);
        // No peer lies between the interpolated percentile and the one at or below it.
        expect(percentsBeaten[at] > hit).toBe(value > peers[Math.floor((hit * (peers.length - 1)) / 100)]);
      });
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 60 });
});

test('bands of size keep equal sizes together, and leave no small band at the end', () => {
  const sizes = Float32Array.of(1, 2, 2, 2, 3, 4, 5, 5, 9);
  const { groups } = splitBySize(sizes, { groups: Int32Array.of(0, 0, 0, 0, 0, 0, 0, 1, 1), count: 2 }, 2);
  expect([...groups]).toEqual([0, 0, 0, 0, 2, 2, 2, 1, 1]);
});

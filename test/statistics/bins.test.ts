import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bins } from '../../src/statistics/bins.js';

test('every lower edge lies in its own bin, what is just below it does not, and 100 lies in the last', () => {
  const holdsItsEdges = fc.property(fc.integer({ min: 1, max: 100 }), (count) => {
    const bins = new Bins(count);
    const edges = bins.map((bin) => bins.edgesOf(bin).from);
    expect(edges.map((edge) => bins.of(edge))).toEqual([...edges.keys()]);
    expect(edges.slice(1).map((edge) => bins.of(edge * (1 - 2 ** -23)))).toEqual([...edges.slice(1).keys()]);
    expect(bins.of(100)).toBe(count - 1);
  });
  fc.assert(holdsItsEdges, { seed: 1 });
});

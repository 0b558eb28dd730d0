import { expect, it } from 'vitest';
import { indexes } from '../../src/corpus/columns/lists.js';
import { evaluateHypergraph } from '../../src/model/evaluate.js';
import { hypergraphOf, range } from './planted.js';

// Nodes 0 and 1 are in one dimension, 2 and 3 in the other. Node 4 is unknown.
const theta = new Float32Array([0.9, 0.1, 0.9, 0.1, 0.1, 0.9, 0.1, 0.9]);
const model = {
  dimensions: 2,
  rowOfNode: new Int32Array([0, 1, 2, 3, -1]),
  nodeOfRow: indexes(4),
  years: [2001, 2002].map((year) => ({
    year,
    theta,
    salience: new Float32Array(4).fill(1),
    smallestTheta: 0.1,
  })),
};
const earlier = [[0, 1], [0, 1], [2], [3]].map((nodes) => ({ year: 2000, nodes }));
const evaluate = (sets: number[][]) =>
  evaluateHypergraph(hypergraphOf([...earlier, ...sets.map((nodes) => ({ year: 2001, nodes }))]), model, 1);

it('matches AUCs worked by hand', () => {
  const [quality, ...others] = evaluate(range(1, 2000).map((index) => (index % 2 ? [1, 0] : [2, 3])));
  expect(others).toEqual([]);
  expect(quality).toMatchObject({
    year: 2001,
    nodes: 4,
    edges: 2000,
    repeatedShare: 0.5,
    sizeCorrelation: null,
  });
  // Of the six pairs, a real one beats the four that cross and ties with two: 5/6.
  expect(quality.auc).toBeCloseTo(5 / 6, 1.5);
  expect(quality.surpriseAuc).toBeCloseTo(5 / 6, 1.5);
  // By popularity {0, 1} wins 5.5 of 6, and {2, 3} wins 0.5 of 6.
  expect(quality.popularityAuc).toBeCloseTo(0.5, 1.3);
});

it('correlates novelty with the number of known nodes', () => {
  // Novelty ranks 1, 2, 3 against size ranks 1.5, 1.5, 3.
  expect(
    evaluate([
      [0, 1, 4],
      [0, 2],
      [0, 1, 2],
    ])[0].sizeCorrelation,
  ).toBeCloseTo(Math.sqrt(3) / 2, 9);
});

it('gives nulls for a year without known edges', () => {
  const undefinedFigures = { auc: null, popularityAuc: null, surpriseAuc: null, sizeCorrelation: null };
  expect(evaluate([[0, 4]])).toEqual([
    { year: 2001, nodes: 4, edges: 0, repeatedShare: 0, ...undefinedFigures },
  ]);
});

import { expect, it } from 'vitest';
import { fit, UserError } from '../../src/index.js';
import { plantedPapers } from './planted.js';

const papers = plantedPapers({ years: 3 }).map(({ year, nodes }) => ({
  year,
  nodes: nodes.map((node) => `n${node}`),
}));
const model = await fit(papers);

it('scores by the formulas, from the embeddings that it shows', () => {
  const [a, b] = ['n0', 'n1'].map((node) => model.embedding(node, 2003));
  const overlap = a.theta.reduce((sum, value, d) => sum + value * b.theta[d], 0);
  expect(model.years).toEqual([2001, 2002, 2003]);
  expect(model.score({ year: 2003, nodes: ['n0', 'n1', 'n0', 'new'] })).toEqual({
    novelty: expect.closeTo(-Math.log(overlap), 6),
    logPropensity: expect.closeTo(Math.log(overlap * a.salience * b.salience), 6),
    size: 2,
    unknown: ['new'],
    unscoredReason: null,
  });
});

it('finds a pair across fields more novel than one within a field', () => {
  const novelty = (...nodes) => model.score({ year: 2003, nodes }).novelty;
  expect(novelty('n0', 'n1')).toBeGreaterThan(novelty('n0', 'n4') + 1);
  expect(model.evaluate().at(-1).surpriseAuc).toBeGreaterThan(0.8);
});

it('gives a reason in place of a missing score', () => {
  expect(model.score({ year: 2000, nodes: ['n0', 'n1'] })).toMatchObject({
    novelty: null,
    unscoredReason: 'NO_MODEL',
  });
  expect(model.score({ year: 2003, nodes: ['n0', 'new'] }).unscoredReason).toBe('TOO_FEW_KNOWN_NODES');
  expect(model.embedding('new', 2003)).toBeNull();
});

it('does not depend on the order of the papers', async () => {
  expect((await fit(papers.toReversed())).embedding('n0', 2003)).toEqual(model.embedding('n0', 2003));
});

it.each([
  [papers.slice(0, 10), {}, 'A model needs at least 50 papers'],
  [[{ year: '2001', nodes: [] }], {}, 'The year of papers[0] must be a whole number'],
  [[{ year: 2001, nodes: 'a; b' }], {}, 'The nodes of papers[0] must be an array of strings.'],
  [papers, { method: 'sgd' }, 'There is no method "sgd". Choose one of: em, paper.'],
  [papers, { preset: 'aps' }, 'A preset belongs to the published procedure.'],
  [papers, { dimensions: 1 }, 'The number of dimensions must be a whole number from 2 to 256, not 1.'],
  [papers, { seed: 0.5 }, 'The seed must be a whole number'],
])('refuses bad input %#', async (some, options, message) => {
  const error = await fit(some, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

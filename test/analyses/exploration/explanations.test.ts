import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addedNovelty } from '../../../src/analyses/explain/contributions.js';
import { mostDistantPair } from '../../../src/analyses/explain/distant-pair.js';
import { ask, handView, untrainedView } from '../../support/views.js';
import { near, workedDataset, workedView } from './worked-corpus.js';

const { log, sqrt } = Math;
const WHY = `explanation {
  contributions { name amount }
  mostDistantPair { from { id } to { id } distance }
  unknown { id }
  authorsWithoutHistory { name }
}`;

const why = async (measure: string, id = '5', view = workedView) =>
  (await ask(view, `paper(id: "${id}") { novelty { by(measure: ${measure}) { ${WHY} } } }`)).paper.novelty.by
    .explanation;

const pair = (from: string, to: string, distance: number) => ({
  from: { id: from },
  to: { id: to },
  distance: near(distance),
});

describe('explanations, worked by hand', () => {
  it('takes each concept out in turn', async () => {
    expect(await why('CONTENT')).toEqual({
      contributions: [
        { name: 'c', amount: near(log(0.74 / 0.09)) },
        { name: 'a', amount: near(log(0.26 / 0.09)) },
        { name: 'b', amount: near(log(0.18 / 0.09)) },
      ],
      mostDistantPair: pair('a', 'c', 0.82),
      unknown: [{ id: 'rare' }],
      authorsWithoutHistory: [],
    });
  });

  it('owes the whole score of a pair to either node', async () => {
    expect((await why('CONTEXT')).contributions).toEqual([
      { name: 'p', amount: near(-log(0.18)) },
      { name: 'r', amount: near(-log(0.18)) },
    ]);
  });

  // By 2003 Doe's history is {p, q}, Roe's is {p, r}, and Poe has none.
  it('takes each author out of the career mean', async () => {
    const halfGap = log(0.74 / 0.18) / 2;
    expect(await why('CAREER')).toEqual({
      contributions: [
        { name: 'Roe, Richard', amount: near(halfGap) },
        { name: 'Doe, Jane', amount: near(-halfGap) },
      ],
      mostDistantPair: pair('p', 'r', 0.82),
      unknown: [{ id: 'obscure' }],
      authorsWithoutHistory: [{ name: 'Poe, E' }],
    });
  });

  it('takes from the team only the venues that no other author brings', async () => {
    expect((await why('TEAM')).contributions).toEqual([
      { name: 'Roe, Richard', amount: near(log(0.74 / 0.09)) },
      { name: 'Doe, Jane', amount: near(log(0.18 / 0.09)) },
    ]);
  });

  it('measures an expedition from each earlier venue', async () => {
    // To r: .82 from p, .74 from q and .18 from r itself, so the score is .58.
    expect(await why('EXPEDITION')).toMatchObject({
      contributions: [
        { name: 'Doe, Jane', amount: near(0.58 - (0.82 + 0.18) / 2) },
        { name: 'Roe, Richard', amount: near(0.58 - (0.82 + 0.74) / 2) },
      ],
      mostDistantPair: pair('p', 'r', 0.82),
    });
  });

  it('says what was missing from a score that is null', async () => {
    const nothing = { contributions: [], mostDistantPair: null, authorsWithoutHistory: [] };
    expect(await why('EXPEDITION', '4')).toEqual({ ...nothing, unknown: [{ id: 'obscure' }] });
    expect(await why('CONTENT', '4')).toEqual({ ...nothing, unknown: [] });
  });

  it('is null without a model', async () => {
    expect(await why('CONTENT', '1')).toBeNull();
    expect(await why('TEAM', '5', untrainedView(workedDataset))).toBeNull();
  });
});

describe('the shortcuts, against the plain formulas', () => {
  const thetaSets = fc
    .array(fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 4, maxLength: 4 }), {
      minLength: 3,
      maxLength: 30,
      size: 'max',
    })
    .map((rows) =>
      rows.map((powers) => {
        const total = powers.reduce((sum, power) => sum + 3 ** power, 0);
        return powers.map((power) => Math.fround(3 ** power / total));
      }),
    );
  const embeddingsWith = (thetas: number[][]) => ({
    year: 2000,
    dimensions: 4,
    theta: Float32Array.from(thetas.flat()),
    salience: new Float32Array(thetas.length),
    smallestTheta: Math.min(...thetas.flat()),
    rowOfNode: new Int32Array(),
    nodeOfRow: new Int32Array(),
  });
  const overlap = (thetas: number[][]) =>
    [0, 1, 2, 3].reduce((sum, d) => sum + thetas.reduce((product, theta) => product * theta[d], 1), 0);

  it('gives what scoring again without each node gives', () => {
    const property = fc.property(thetaSets, (thetas) => {
      const rows = [...thetas.keys()];
      expect(
        addedNovelty(
          embeddingsWith(thetas),
          rows,
          rows.map((row) => [row]),
        ),
      ).toEqual(rows.map((row) => near(log(overlap(thetas.toSpliced(row, 1)) / overlap(thetas)))));
    });
    fc.assert(property, { seed: 1 });
  });

  it('finds the pair that trying every pair finds', () => {
    const property = fc.property(thetaSets, (thetas) => {
      const all = thetas.flatMap((a, at) => thetas.slice(at + 1).map((b) => 1 - overlap([a, b])));
      const found = mostDistantPair(embeddingsWith(thetas), [[...thetas.keys()]]);
      expect(found?.distance).toBeCloseTo(Math.max(...all), 12);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('nodes and dimensions', () => {
  it('lists neighbours by similarity', async () => {
    const { concept } = await ask(
      workedView,
      'concept(id: "a") { embedding { theta salience } neighbours { node { id } similarity } }',
    );
    expect(concept).toEqual({
      embedding: { theta: [near(0.9), near(0.1)], salience: 2 },
      neighbours: [
        { node: { id: 'b' }, similarity: near(sqrt(0.72) + sqrt(0.02)) },
        { node: { id: 'c' }, similarity: near(0.6) },
      ],
    });
  });

  it('follows a θ that moves', async () => {
    const view = await handView(workedDataset, {
      years: [2002, 2003, 2004],
      content: { a: [0.9, 0.1], b: [0.5, 0.5] },
    });
    for (const year of view.model?.hypergraphs.content.years.slice(1) ?? [])
      year.theta = Float32Array.of(0.1, 0.9, 0.5, 0.5);
    const { concept } = await ask(
      view,
      'concept(id: "a") { trajectory { year paperCount salienceShare drift totalDrift } }',
    );
    expect(concept.trajectory).toEqual([
      { year: 2002, paperCount: 0, salienceShare: 0.5, drift: null, totalDrift: 0 },
      { year: 2003, paperCount: 1, salienceShare: 0.5, drift: near(0.4), totalDrift: near(0.4) },
      { year: 2004, paperCount: 0, salienceShare: 0.5, drift: near(0), totalDrift: near(0.4) },
    ]);
  });

  it('has nothing to say of an unknown node', async () => {
    const { concept } = await ask(
      workedView,
      'concept(id: "rare") { embedding { salience } neighbours { similarity } trajectory { year } researchField { name } mapPoint { x } }',
    );
    expect(concept).toEqual({
      embedding: null,
      neighbours: [],
      trajectory: [],
      researchField: null,
      mapPoint: null,
    });
  });

  it('gives each dimension its share and leading nodes', async () => {
    const { dimensions } = await ask(
      workedView,
      'dimensions(hypergraph: CONTENT) { share researchField { name } leadingNodes(first: 1) { node { id } membership } }',
    );
    expect(dimensions).toEqual([
      {
        share: near(0.6),
        researchField: { name: 'a · b' },
        leadingNodes: [{ node: { id: 'a' }, membership: near(0.9) }],
      },
      {
        share: near(0.4),
        researchField: { name: 'c' },
        leadingNodes: [{ node: { id: 'c' }, membership: near(0.9) }],
      },
    ]);
  });

  it('joins a dimension that leads no node to the one that shares its nodes', async () => {
    const content = { a: [0.6, 0.1, 0.3], b: [0.1, 0.8, 0.1] };
    const view = await handView(workedDataset, { years: [2004], content });
    expect((await ask(view, 'researchFields(hypergraph: CONTENT) { name share }')).researchFields).toEqual([
      { name: 'a', share: near(0.55) },
      { name: 'b', share: near(0.45) },
    ]);
  });
});

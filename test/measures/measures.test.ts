import { describe, expect, it } from 'vitest';
import { DEMO_PAPERS } from '../../src/jobs/demo.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, execute, handView, syntheticView, untrainedView } from '../support/views.js';

const [jane, richard, newcomer] = ['Doe, Jane', 'Roe, Richard', 'Poe, Pat'];
const dataset = await datasetOf([
  paper('e1', 1999, { venue: 'A', authors: [jane] }),
  paper('e2', 2000, { venue: 'B', authors: [jane] }),
  paper('e3', 2000, { venue: 'C', authors: [richard] }),
  paper('e4', 2000, { venue: 'Obscure', authors: [richard] }),
  paper('same year', 2001, { venue: 'D', authors: [jane, newcomer] }),
  paper('full', 2001, {
    venue: 'B',
    authors: [jane, richard, newcomer],
    concepts: ['x', 'y', 'rare'],
    cites: ['A', 'B', 'C', 'A'],
  }),
  paper('one venue', 2001, { venue: 'Obscure', authors: [richard], concepts: ['x', 'rare'] }),
  paper('debut', 2001, { venue: 'A', authors: [newcomer] }),
]);
const view = await handView(dataset, {
  years: [2001],
  content: { x: [0.9, 0.1], y: [0.2, 0.8] },
  context: { a: [0.8, 0.2], b: [0.6, 0.4], c: [0.1, 0.9], d: [0.5, 0.5] },
});

const MEASURES = ['content', 'context', 'career', 'team', 'expedition'];
async function noveltyOf(id: string, of = view, fields = 'score size unscoredReason') {
  const { paper } = await ask(
    of,
    `paper(id: "${id}") { novelty { ${MEASURES.map((name) => `${name} { ${fields} }`).join(' ')} } }`,
  );
  return paper.novelty;
}
const scored = (score: number, size: number) => ({
  score: expect.closeTo(score, 6),
  size,
  unscoredReason: null,
});
const unscored = (unscoredReason: string, size = 0) => ({ score: null, size, unscoredReason });

describe('the five measures', () => {
  it('match a case worked by hand', async () => {
    expect(await noveltyOf('full')).toEqual({
      content: scored(-Math.log(0.9 * 0.2 + 0.1 * 0.8), 2),
      context: scored(-Math.log(0.048 + 0.072), 3),
      // The histories are {A, B} and {C}. Venue D is of the same year, and Obscure is unknown.
      career: scored((-Math.log(0.48 + 0.08) + 0) / 2, 2),
      team: scored(-Math.log(0.12), 3),
      expedition: scored((0.44 + 0.48 + 0.58) / 3, 3),
    });
  });

  it('are exactly 0 for one venue, and otherwise null with a reason', async () => {
    expect(await noveltyOf('one venue')).toEqual({
      content: unscored('TOO_FEW_KNOWN_NODES', 1),
      context: unscored('TOO_FEW_KNOWN_NODES'),
      career: { score: 0, size: 1, unscoredReason: null },
      team: { score: 0, size: 1, unscoredReason: null },
      expedition: unscored('UNKNOWN_VENUE', 1),
    });
    expect((await noveltyOf('debut')).expedition).toEqual(unscored('NO_AUTHOR_HISTORY'));
    expect(Object.values(await noveltyOf('e2'))).toEqual(MEASURES.map(() => unscored('NO_MODEL')));
    expect((await noveltyOf('full', untrainedView(dataset))).team).toEqual(unscored('NO_MODEL'));
  });

  it('have no rank in a small cohort', async () => {
    const { content } = await noveltyOf(
      'full',
      view,
      'percentile adjustedPercentile cohortSize unrankedReason',
    );
    expect(content).toEqual({
      percentile: null,
      adjustedPercentile: null,
      cohortSize: 1,
      unrankedReason: 'SMALL_COHORT',
    });
  });
});

it('scores any set, and names its unknown nodes', async () => {
  const { combinations } = await ask(
    view,
    'combinations(hypergraph: CONTENT, year: 2001, sets: [["y", "x", "x", "absent"], ["x", "rare"]]) { novelty logPropensity unknown }',
  );
  expect(combinations).toEqual([
    {
      novelty: expect.closeTo(-Math.log(0.26), 6),
      logPropensity: expect.closeTo(Math.log(0.26 * 2 * 2), 6),
      unknown: ['absent'],
    },
    { novelty: null, logPropensity: null, unknown: ['rare'] },
  ]);
});

it('scores a set of 711 nodes finitely and exactly, though its products underflow', async () => {
  const names = Array.from({ length: 711 }, (_, at) => `n${at}`);
  const content = Object.fromEntries(
    names.map((name, at) => [name, at < 400 ? [2 ** -10, 1 - 2 ** -10] : [1 - 2 ** -10, 2 ** -10]]),
  );
  const large = await handView(await datasetOf([paper('large', 2001, { concepts: names })]), {
    years: [2001],
    content,
  });
  // The second dimension outweighs the first by 2^890.
  const expected = 311 * 10 * Math.LN2 - 400 * Math.log(1 - 2 ** -10);
  expect((await noveltyOf('large', large)).content).toEqual(scored(expected, 711));
});

it('ranks citations within the year, and leaves unknown counts out', async () => {
  const counts = [...Array(18).fill(0), 5, 5, 9, undefined];
  const cited = untrainedView(
    await datasetOf([
      ...counts.map((citationCount, at) => paper(`p${at}`, 2000, { citationCount })),
      paper('alone', 2001, { citationCount: 99 }),
    ]),
  );
  const standing = async (id: string) =>
    Object.values((await ask(cited, `paper(id: "${id}") { citationPercentile isHit }`)).paper);
  // The 90th percentile of the 21 known counts is the 19th, 5, which a hit must exceed.
  expect(await standing('p18')).toEqual([(100 * 19) / 21, false]);
  expect(await standing('p20')).toEqual([(100 * 20.5) / 21, true]);
  expect(await standing('p21')).toEqual([null, null]);
  expect(await standing('alone')).toEqual([null, null]);
});

it('finds a paper by id, DOI or PMID, and names the candidates of a shared DOI', async () => {
  const shared = { doi: '10.5555/twice' };
  const found = untrainedView(
    await datasetOf([
      paper('a', 2000, { doi: '10.5555/Ab<c>', pmid: '77' }),
      paper('b', 2000, shared),
      paper('c', 2000, shared),
    ]),
  );
  for (const id of ['a', '10.5555/AB<C>', 'https://doi.org/10.5555/ab%3Cc%3E', '77', 'PMID: 77']) {
    expect(await ask(found, `paper(id: "${id}") { id }`)).toEqual({ paper: { id: 'a' } });
  }
  const { errors } = await execute(found, '{ corpus(name: "test") { paper(id: "10.5555/twice") { id } } }');
  expect(errors[0].message).toContain('by its id: b, c');
});

it("ranks the demo's planted surprises high", async () => {
  const demo = await syntheticView(DEMO_PAPERS.papers);
  const fields = ['content', 'context', 'expedition'];
  const { papers } = await ask(
    demo,
    `papers(filter: { labels: ["planted-surprise"] }) { nodes { novelty { ${fields.map((name) => `${name} { adjustedPercentile }`).join(' ')} } } }`,
  );
  expect(papers.nodes.length).toBeGreaterThan(4);
  for (const name of fields) {
    const ranks = papers.nodes.map(({ novelty }) => novelty[name].adjustedPercentile).sort((a, b) => a - b);
    expect(ranks[0], name).toBeGreaterThan(name === 'expedition' ? 50 : 80);
    expect(ranks[ranks.length >> 1], name).toBeGreaterThan(90);
  }
});

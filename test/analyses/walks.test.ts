import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shortestChain } from '../../src/analyses/networks/shortest-chain.js';
import { papersOfNodes } from '../../src/corpus/dataset.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, handView, untrainedView } from '../support/views.js';
import { WALK, WALKED, WALKED_PAPERS } from '../support/walks.js';

const view = await handView(await datasetOf(WALKED_PAPERS), {
  years: [2001, 2002, 2003, 2004, 2005],
  context: { home: [0.9, 0.1], away: [0.2, 0.8] },
});
const near = (value: number) => expect.closeTo(value, 6);

describe('walks, worked by hand', () => {
  it('take every kind of step', async () => {
    expect(await ask(view, WALK)).toEqual(WALKED);
  });

  it('filter, order and page each list', async () => {
    const citers = async (more: string) =>
      (
        await ask(
          view,
          `paper(id: "p2") { citedBy(${more}) { totalCount nodes { id } pageInfo { endCursor } } }`,
        )
      ).paper.citedBy;
    expect(await citers('filter: { authors: ["c"] }')).toMatchObject({
      totalCount: 1,
      nodes: [{ id: 'p3' }],
    });
    expect(await citers('filter: { fromYear: 2002 }')).toMatchObject({
      totalCount: 1,
      nodes: [{ id: 'p4' }],
    });
    const first = await citers('orderBy: { by: CITATIONS }, first: 1');
    const second = await citers(`orderBy: { by: CITATIONS }, after: "${first.pageInfo.endCursor}"`);
    expect([first, second]).toMatchObject([
      { totalCount: 2, nodes: [{ id: 'p4' }] },
      { nodes: [{ id: 'p3' }] },
    ]);
  });

  it('find no chain against the citations, between strangers, or past the length allowed', async () => {
    const chains = `backwards: citationChain(from: "p1", to: "p6") { id }
      strangers: coauthorChain(from: "a", to: "e") { paper { id } }
      tooLong: coauthorChain(from: "y", to: "d", maxLinks: 3) { paper { id } }
      same: coauthorChain(from: "a", to: "a") { paper { id } }
      funder(id: "Nobody") { id }`;
    expect(await ask(view, chains)).toEqual({
      backwards: null,
      strangers: null,
      tooLong: null,
      same: [],
      funder: null,
    });
  });
});

describe('journeys, worked by hand', () => {
  // home·away = 0.18 + 0.08 and away·away = 0.04 + 0.64, so the team of p5 scores (0.74 + 0.32) / 2.
  it('tell which author brought the distance', async () => {
    const fields = 'author { id } homeField { name } isNewToVenue distance contribution';
    expect((await ask(view, `paper(id: "p5") { journeys { ${fields} } }`)).paper.journeys).toEqual([
      {
        author: { id: 'b' },
        homeField: { name: 'home' },
        isNewToVenue: true,
        distance: near(0.74),
        contribution: near(0.21),
      },
      {
        author: { id: 'c' },
        homeField: { name: 'away' },
        isNewToVenue: false,
        distance: near(0.32),
        contribution: near(-0.21),
      },
    ]);
  });

  it('tell whether the author stayed and who followed, once the years are complete', async () => {
    const followUp =
      '{ field { name } earlierPaperCount laterPapers { nodes { id } } followers { author { id } year } }';
    const { author } = await ask(
      view,
      `author(id: "a") { arrivals { followUp(years: 2) ${followUp} open: followUp(years: 3) { earlierPaperCount } } }`,
    );
    expect(author.arrivals[1]).toEqual({
      followUp: {
        field: { name: 'away' },
        earlierPaperCount: 0,
        laterPapers: { nodes: [{ id: 'p6' }] },
        followers: [{ author: { id: 'b' }, year: 2003 }],
      },
      open: null,
    });
  });

  it('count where the arrivals at a venue and at an institution came from', async () => {
    const origins = `context(id: "away") { origins { venue { id } authorCount } }
      institution(id: "South") { origins { institution { name } authorCount } }`;
    expect(await ask(view, origins)).toEqual({
      context: { origins: [{ venue: { id: 'home' }, authorCount: 2 }] },
      institution: { origins: [{ institution: { name: 'North' }, authorCount: 1 }] },
    });
  });
});

it('finds a chain as short as any, in any directed graph', async () => {
  const graphs = fc.array(fc.uniqueArray(fc.nat(9), { maxLength: 3 }), { minLength: 10, maxLength: 10 });
  const property = fc.asyncProperty(graphs, async (next) => {
    const distances = next.map((_, node) => (node === 0 ? 0 : Infinity));
    for (let round = 0; round < next.length; round++)
      next.forEach((list, from) =>
        list.forEach((to) => (distances[to] = Math.min(distances[to], distances[from] + 1))),
      );
    const before = (node: number) => [...next.keys()].filter((other) => next[other].includes(node));
    const chain = await shortestChain(
      { node: 0, expand: async (nodes) => nodes.map((node) => next[node]) },
      { node: 9, expand: async (nodes) => nodes.map(before) },
      10,
    );
    expect(chain ? chain.length - 1 : Infinity).toBe(distances[9]);
    if (chain)
      expect(
        chain.filter((node, at) => (at === 0 ? node === 0 : next[chain[at - 1]].includes(node))),
      ).toEqual(chain);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('answers for an author with 20,000 papers and a paper with 50,000 citers, and refuses a walk past the limit', async () => {
  const named = (id: string) => ({ id, name: `Author ${id}` });
  const citers = Array.from({ length: 50_000 }, (_, at) =>
    paper(`c${at}`, 2001, {
      references: [{ id: 'famous' }],
      authors: at < 20_000 ? [named('prolific'), named(`guest${at % 3}`)] : [],
    }),
  );
  const dataset = await datasetOf([paper('famous', 2000, { references: [{ id: 'outside' }] }), ...citers]);
  const selection = `paper(id: "famous") { citedBy(first: 1) { totalCount } citationsWithin(years: 1) disruption(years: 1) { score } }
    author(id: "prolific") { coauthors(first: 1) { author { id } sharedPaperCount } }`;
  expect(await ask(untrainedView(dataset), selection)).toEqual({
    paper: { citedBy: { totalCount: 50_000 }, citationsWithin: 50_000, disruption: { score: 1 } },
    author: { coauthors: [{ author: { id: 'guest0' }, sharedPaperCount: 6667 }] },
  });

  // As if each of the papers had 101 authors.
  const { authors } = dataset;
  papersOfNodes.prepare(authors);
  const ofPaper = { ...authors.ofPaper, offsets: authors.ofPaper.offsets.map((_, at) => 101 * at) };
  const crowded = untrainedView({ ...dataset, authors: { ...authors, ofPaper } });
  await expect(ask(crowded, selection)).rejects.toThrow('The limit is 2,000,000 links');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, untrainedView } from '../../support/views.js';
import { referencePapers, scoredView } from './scored-corpus.js';

const idsIn = ({ nodes }) => nodes.map(({ id }) => id);

describe('the filter', async () => {
  const view = untrainedView(
    await datasetOf([
      paper('a', 2000, {
        venue: 'Alpha',
        authors: ['Doe, Jane'],
        concepts: ['Café'],
        cites: ['Beta'],
        doi: '10.1000/a',
        labels: ['Prize'],
      }),
      paper('b', 2001, {
        venue: 'Beta',
        authors: ['Roe, Rex', 'Doe, Jane'],
        concepts: ['Café', 'Tea'],
        funders: ['Trust'],
      }),
      paper('c', 2002, {
        venue: 'Alpha',
        concepts: ['Tea'],
        documentTypes: ['Article', 'Review'],
        doi: '10.1000/twin',
      }),
      paper('d', 2002, { institutions: ['College'], doi: '10.1000/twin' }),
    ]),
  );
  const selected = async (filter: string) =>
    idsIn((await ask(view, `papers(filter: { ${filter} }) { nodes { id } }`)).papers).join('');

  test.each([
    ['', 'abcd'],
    ['fromYear: 2001, toYear: 2001', 'b'],
    ['fromYear: 2050', ''],
    ['fromYear: null, venues: null', 'abcd'],
    ['venues: "ALPHA"', 'ac'],
    ['contexts: "beta"', 'a'],
    ['authors: "Jane Doe"', 'ab'],
    ['concepts: ["cafe", "tea"]', 'abc'],
    ['concepts: ["cafe", "tea"], venues: "Alpha", toYear: 2001', 'a'],
    ['concepts: []', ''],
    ['labels: "prize"', 'a'],
    ['documentTypes: "review"', 'c'],
    ['funders: "trust"', 'b'],
    ['institutions: "college"', 'd'],
    ['ids: ["d", "https://doi.org/10.1000/A", "a"]', 'ad'],
  ])('{ %s } picks "%s"', async (filter, ids) => {
    expect(await selected(filter)).toBe(ids);
  });

  test.each([
    ['venues: ["Alpha", "Betta"]', 'No venue of this corpus is called "Betta". Did you mean "Beta"?'],
    ['labels: "zzzzzz"', 'None has a similar name.'],
    [
      'ids: ["a", "nope", "10.1000/twin"]',
      'No single paper matches 2 ids of the filter: "nope", "10.1000/twin".',
    ],
    ['fromYear: 2002, toYear: 2000', 'is after toYear'],
    ['percentiles: { from: 90, to: 10 }', 'not 90 to 10'],
  ])('{ %s } is refused', async (filter, message) => {
    await expect(selected(filter)).rejects.toThrow(message);
  });

  test('a portfolio reports the ids that other fields refuse', async () => {
    const { portfolio } = await ask(
      view,
      `portfolio(filter: { ids: ["10.1000/a", "a", "nope", "10.1000/twin"] }) {
      paperCount matchedIds unmatchedIds ambiguousIds { id papers { id } } }`,
    );
    expect(portfolio).toEqual({
      paperCount: 1,
      matchedIds: ['10.1000/a', 'a'],
      unmatchedIds: ['nope'],
      ambiguousIds: [{ id: '10.1000/twin', papers: [{ id: 'c' }, { id: 'd' }] }],
    });
  });

  test("an author's papers come in order, a page at a time", async () => {
    const page = async (after: string) =>
      (
        await ask(
          view,
          `author(id: "doe, jane") { papers(first: 1, after: "${after}") {
        totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`,
        )
      ).author.papers;
    const first = await page('');
    expect(first).toMatchObject({ totalCount: 2, nodes: [{ id: 'a' }], pageInfo: { hasNextPage: true } });
    expect(await page(first.pageInfo.endCursor)).toMatchObject({
      nodes: [{ id: 'b' }],
      pageInfo: { hasNextPage: false },
    });
  });
});

describe('pages', async () => {
  const papers = referencePapers.slice(0, 90);
  const view = await scoredView(papers);
  const page = async (of, args: string) =>
    (await ask(of, `papers(${args}) { nodes { id } pageInfo { hasNextPage endCursor } }`)).papers;

  test('hold every paper once, in order, with missing values last', async () => {
    const byYear = papers
      .map((one, at) => ({ ...one, id: `p${at}` }))
      .sort((a, b) => a.year - b.year || (a.id < b.id ? -1 : 1));
    const percentileOf = ({ year, scores: { CONTENT: own } }) => {
      const peers = papers.filter((one) => one.year === year).flatMap((one) => one.scores.CONTENT ?? []);
      return own === undefined
        ? undefined
        : peers.reduce((sum, score) => sum + Math.sign(own - score), 0) / peers.length;
    };
    const keys = {
      YEAR: (one) => byYear.indexOf(one),
      CITATIONS: (one) => one.fields.citationCount,
      'NOVELTY, measure: CONTENT, ranking: RAW': percentileOf,
    };
    const matchesPlainSort = fc.asyncProperty(
      fc.constantFrom(...Object.entries(keys)),
      fc.boolean(),
      fc.integer({ min: 4, max: 95 }),
      async ([by, keyOf], descending, first) => {
        const place = (one) => (keyOf(one) === undefined ? 1e9 : descending ? -keyOf(one) : keyOf(one));
        const seen = [];
        for (let after = null, more = true; more;) {
          const next = await page(
            view,
            `orderBy: { by: ${by}, descending: ${descending} }, first: ${first}, after: ${JSON.stringify(after)}`,
          );
          seen.push(...idsIn(next));
          ({ endCursor: after, hasNextPage: more } = next.pageInfo);
        }
        expect(seen).toEqual(byYear.toSorted((a, b) => place(a) - place(b)).map(({ id }) => id));
      },
    );
    await fc.assert(matchesPlainSort, { seed: 1, numRuns: 40 });
  });

  test('refuse a cursor of another model, other counts or another order', async () => {
    const order = 'orderBy: { by: CITATIONS }';
    const after = `after: "${(await page(view, order)).pageInfo.endCursor}"`;
    const recounted = papers.map((one) => ({ ...one, fields: { citationCount: 1 } }));
    expect((await page(await scoredView(papers), `${order}, ${after}`)).nodes).toHaveLength(40);
    for (const [other, args] of [
      [await scoredView(papers, { id: 'other' }), `${order}, ${after}`],
      [await scoredView(recounted), `${order}, ${after}`],
      [view, after],
      [view, 'after: "50"'],
    ]) {
      await expect(page(other, args)).rejects.toThrow('Start again without `after`');
    }
  });

  test.each([
    ['first: 1001', '1,000'],
    ['orderBy: { by: NOVELTY }', 'give a `measure`'],
  ])('refuse %s', async (args, message) => {
    await expect(page(view, args)).rejects.toThrow(message);
  });
});

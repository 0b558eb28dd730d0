import { describe, expect, test } from 'vitest';
import { noveltyBenchmark, portfolioOf } from '../../../src/analyses/aggregates/portfolio.js';
import { seededRandom } from '../../../src/common/random.js';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, handView } from '../../support/views.js';
import { near, repeat, scoredView } from './scored-corpus.js';

describe('two fields, of which one is cited a hundred times more', async () => {
  const records = repeat(80, (i) =>
    paper(`p${100 + i}`, 2000, {
      cites: i < 50 ? ['Alpha', 'Beta'] : ['Gamma', 'Delta', 'Alpha'],
      citationCount: i < 50 ? i : 100 * i,
    }),
  );
  const context = { alpha: [0.9, 0.1], beta: [0.9, 0.1], gamma: [0.2, 0.8], delta: [0.2, 0.8] };
  const view = await handView(await datasetOf(records), { years: [2000], context });

  test('each has its own hits and ranks in a cohort of year and field', async () => {
    const groups = (cohort: string) =>
      `${cohort}: noveltyByGroup(measure: CONTEXT, ranking: RAW, groupBy: RESEARCH_FIELD, cohort: ${cohort}) {
         rows { paperCount hitCount meanPercentile } }`;
    expect(await ask(view, groups('YEAR') + groups('YEAR_AND_FIELD'))).toEqual({
      YEAR: {
        rows: [
          { paperCount: 50, hitCount: 0, meanPercentile: 31.25 },
          { paperCount: 30, hitCount: 8, meanPercentile: 81.25 },
        ],
      },
      YEAR_AND_FIELD: {
        rows: [
          { paperCount: 50, hitCount: 5, meanPercentile: 50 },
          { paperCount: 30, hitCount: 3, meanPercentile: 50 },
        ],
      },
    });
  });

  test('a paper is in the field of most of its contexts, which a filter and a list of values agree with', async () => {
    const { researchField } = (await ask(view, 'paper(id: "p179") { researchField { index name } }')).paper;
    expect(researchField.name).toMatch(/Gamma/);
    expect(
      await ask(
        view,
        `papers(filter: { researchFields: ${researchField.index} }) { totalCount }
         attributeValues(attribute: RESEARCH_FIELD, text: "gam") { name paperCount }`,
      ),
    ).toEqual({
      papers: { totalCount: 30 },
      attributeValues: [{ name: researchField.name, paperCount: 30 }],
    });
    await expect(ask(view, 'papers(filter: { researchFields: 7 }) { totalCount }')).rejects.toThrow('0 to 1');
  });
});

describe('funders of very different sizes', async () => {
  // Large has the odd ones of the upper 600 papers, Low the lowest 300, and Lucky only the very highest.
  const fundersOf = (i: number) =>
    i === 999 ? ['Lucky'] : i < 300 ? ['Low'] : i >= 400 && i % 2 ? ['Large'] : ['Rest'];
  const view = await scoredView(
    repeat(1000, (i) => ({
      year: 2000,
      scores: { CONTENT: i },
      fields: {
        funders: fundersOf(i),
        venue: i % 4 < 1 ? 'Alpha' : 'Beta',
        institutions: i % 100 ? [] : ['North', 'South'],
      },
    })),
  );

  test('a small group is marked, and shrunk by the method of moments', async () => {
    const { rows } = (
      await ask(
        view,
        'noveltyByGroup(measure: CONTENT, groupBy: FUNDER) { rows { name paperCount isSmall meanPercentile shrunkMeanPercentile } }',
      )
    ).noveltyByGroup;
    const variance = (1000 * 1001) / 12 / 100;
    const between = rows.reduce((sum, row) => sum + row.paperCount * (row.meanPercentile - 50) ** 2, 0);
    const spread = (between - 3 * variance) / (1000 - (400 ** 2 + 300 ** 2 + 299 ** 2 + 1) / 1000);
    const shrunkMeanPercentile = 50 + (49.95 * spread) / (spread + variance);
    expect(rows.map(({ isSmall }) => isSmall)).toEqual([false, false, false, true]);
    expect(rows[3]).toMatchObject(near({ name: 'Lucky', meanPercentile: 99.95, shrunkMeanPercentile }, 4));
  });

  test('two attributes part the papers that have both', async () => {
    const { noveltyByGroup } = await ask(
      view,
      `noveltyByGroup(measure: CONTENT, groupBy: FUNDER, thenBy: INSTITUTION) {
         groupCount rows { name secondName paperCount } sample { exclusions { reason paperCount } } }`,
    );
    expect(noveltyByGroup.rows.map(Object.values)).toEqual([
      ['Rest', 'North', 7],
      ['Rest', 'South', 7],
      ['Low', 'North', 3],
      ['Low', 'South', 3],
    ]);
    expect(noveltyByGroup).toMatchObject({
      groupCount: 4,
      sample: { exclusions: [{ reason: 'NO_GROUP', paperCount: 990 }] },
    });
    const { byYear } = await ask(
      view,
      'byYear: noveltyByGroup(measure: CONTENT, groupBy: YEAR, thenBy: VENUE) { rows { name secondName paperCount } }',
    );
    expect(byYear.rows.map(Object.values)).toEqual([
      ['2000', 'Beta', 750],
      ['2000', 'Alpha', 250],
    ]);
  });

  test('of 1,000 random portfolios of 50 papers, 3% to 7% are said to differ', () => {
    const random = seededRandom(1, 'portfolios');
    const differing = repeat(1000, () => {
      const ids = repeat(50, () => `p${Math.floor(1000 * random())}`);
      return noveltyBenchmark(portfolioOf(view, { ids }, 'YEAR_AND_TYPE'), 'CONTENT', 'ADJUSTED').verdict;
    }).filter((verdict) => verdict !== 'NO_CLEAR_DIFFERENCE');
    expect(differing.length).toBeGreaterThanOrEqual(30);
    expect(differing.length).toBeLessThanOrEqual(70);
  });
});

test('among hundreds of tiny groups, a large one that truly differs heads the league', async () => {
  const random = seededRandom(1, 'league');
  const view = await scoredView(
    repeat(1000, (i) => ({
      year: 2000,
      scores: { CONTENT: random() + (i < 100 ? 0.2 : 0) },
      fields: { labels: [i < 100 ? 'large' : `tiny ${i % 300}`] },
    })),
  );
  const { rows } = (
    await ask(
      view,
      'noveltyByGroup(measure: CONTENT, order: MOST_NOVEL, first: 2) { rows { name meanPercentile } }',
    )
  ).noveltyByGroup;
  expect(rows[0].name).toBe('large');
  expect(rows[1].meanPercentile).toBeGreaterThan(rows[0].meanPercentile);
});

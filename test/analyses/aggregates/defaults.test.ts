import { describe, expect, test } from 'vitest';
import { hitBenchmark, portfolioOf } from '../../../src/analyses/aggregates/portfolio.js';
import { compareMeasures } from '../../../src/analyses/comparison/compare-measures.js';
import { regress } from '../../../src/analyses/regression/regress.js';
import { hitsParagraph } from '../../../src/analyses/report/sentences.js';
import { tableOf } from '../../../src/jobs/export/cells.js';
import { citationCells } from '../../../src/jobs/export/paper-cells.js';
import { ask } from '../../support/views.js';
import { repeat, scoredView } from './scored-corpus.js';

describe('a funder whose papers are the largest, and the least novel for their size', async () => {
  const isFunded = (i: number) => i >= 100 && i < 130;
  const view = await scoredView(
    repeat(200, (i) => ({
      year: 2000,
      size: i < 100 ? 2 : 9,
      scores: { CONTENT: i < 100 ? i : 1000 + Math.min(i, 198) },
      fields: { funders: isFunded(i) ? ['Trust'] : [] },
    })),
  );

  test('is below its field by default, and every result names its ranking', async () => {
    const { portfolio, noveltyByGroup, papers, top } = await ask(
      view,
      `portfolio(filter: { funders: "Trust" }) {
         novelty(measures: CONTENT) { ranking observed verdict }
         raw: novelty(measures: CONTENT, ranking: RAW) { ranking observed verdict } }
       noveltyByGroup(measure: CONTENT, groupBy: FUNDER) { ranking rows { meanPercentile } }
       papers(first: 1, orderBy: { by: NOVELTY, measure: CONTENT }) { ranking nodes { id } }
       top: papers(filter: { funders: "Trust", percentiles: { measure: CONTENT, from: 50 } }) { totalCount ranking }`,
    );
    expect(portfolio).toEqual({
      novelty: [{ ranking: 'ADJUSTED', observed: 15, verdict: 'BELOW' }],
      raw: [{ ranking: 'RAW', observed: 57.5, verdict: 'ABOVE' }],
    });
    expect(noveltyByGroup).toEqual({ ranking: 'ADJUSTED', rows: [{ meanPercentile: 15 }] });
    expect(papers).toEqual({ ranking: 'ADJUSTED', nodes: [{ id: 'p99' }] });
    expect(top).toEqual({ totalCount: 0, ranking: null });
  });

  test("the paper's own figures keep the raw ranking", async () => {
    const figures = await ask(
      view,
      `citationDeciles(measure: CONTENT) { ranking } noveltyDeciles(measure: CONTENT) { ranking }
       hitCurve(measure: CONTENT) { ranking } hitGrid(measures: [CONTENT, TEAM], bins: 2) { ranking }
       densities(measure: CONTENT) { ranking } venueFTest(measures: CONTENT) { ranking }`,
    );
    expect(Object.values(figures)).toEqual(repeat(6, () => ({ ranking: 'RAW' })));
  });
});

describe('a last year in which one citation makes a hit', async () => {
  const papers = repeat(120, (i) => ({
    year: 2000 + Math.floor(i / 40),
    scores: { CONTENT: i, CONTEXT: (i * 7) % 40 },
    fields: { citationCount: i < 80 ? i % 40 : Number(i >= 117), venue: 'Alpha', labels: ['all'] },
  }));
  const view = await scoredView(papers);
  const SAMPLE = '{ paperCount recentYears exclusions { reason paperCount } }';
  const samples = async (of: typeof view, filter: string) => {
    const { portfolio, ...results } = await ask(
      of,
      [
        ...['citationDeciles', 'noveltyDeciles', 'hitCurve', 'densities'].map(
          (field) => `${field}(measure: CONTENT, `,
        ),
        ...['hitGrid', 'venueFTest', 'comparison', 'regression'].map(
          (field) => `${field}(measures: [CONTENT, CONTEXT], `,
        ),
      ]
        .map((start) => `${start} filter: ${filter}) { sample ${SAMPLE} }`)
        .join(' ') +
        `noveltyByGroup(measure: CONTENT, filter: ${filter}) { sample: hitSample ${SAMPLE} }
         portfolio(filter: ${filter}) { hits { sample ${SAMPLE} } }`,
    );
    return [...Object.values(results), portfolio.hits].map(({ sample }) => sample);
  };

  test('is left out of every result about hits, and counted', async () => {
    const sample = {
      paperCount: 80,
      recentYears: [],
      exclusions: [{ reason: 'TOO_RECENT', paperCount: 40 }],
    };
    expect(await samples(view, '{}')).toEqual(repeat(10, () => sample));
  });

  test('is marked in exports', () => {
    const rows = [...tableOf(Int32Array.of(79, 80), citationCells(view)).rows];
    expect(rows.map(({ isTooRecent }) => isTooRecent)).toEqual([false, true]);
  });

  test('is used when toYear asks for it', async () => {
    const sample = { paperCount: 120, recentYears: [2002], exclusions: [] };
    expect(await samples(view, '{ toYear: 2002 }')).toEqual(repeat(10, () => sample));
  });

  test.each([
    [{ toYear: 2002 }, true],
    [{ toYear: 2001 }, false],
    [{}, false],
  ])('is warned of in words, under %j', (filter, isWarnedOf) => {
    const question = { filter, ranking: 'ADJUSTED', cohort: 'YEAR' } as const;
    const texts = [
      compareMeasures(view, question).hitDefinition,
      regress(view, ['CONTENT'], question).hitDefinition,
      hitsParagraph({ hits: hitBenchmark(portfolioOf(view, filter, 'YEAR')), cohort: 'YEAR' }),
    ];
    const warned = texts.map((text) => text.includes('Papers from 2002 on are counted, though'));
    expect(warned).toEqual(repeat(3, () => isWarnedOf));
  });

  test('still counts toward novelty, and not toward the most cited', async () => {
    const { noveltyByGroup, papers: cited } = await ask(
      view,
      `noveltyByGroup(measure: CONTENT) { rows { paperCount judgedCount hitCount } }
       papers(filter: { percentiles: { from: 90 } }) { totalCount }`,
    );
    expect(noveltyByGroup.rows).toEqual([{ paperCount: 120, judgedCount: 80, hitCount: 8 }]);
    expect(cited.totalCount).toBe(8);
  });

  test('stays recent when one paper has a mistyped year', async () => {
    const slipped = await scoredView([...papers, { year: 2020, scores: {}, fields: { citationCount: 0 } }]);
    const { hitCurve } = await ask(
      slipped,
      'hitCurve(measure: CONTENT, filter: { toYear: 2020 }) { sample { recentYears } }',
    );
    expect(hitCurve.sample.recentYears).toEqual([2002]);
  });
});

test('an order by the lower end puts a sure paper before one that only might be the most novel', async () => {
  const view = await scoredView(repeat(20, (i) => ({ year: 2000, scores: { CONTENT: i } })));
  const ranked = view.model.measures.CONTENT;
  // Only the two most novel are in doubt, and the next two share their lower end.
  const low = ranked.percentiles.ADJUSTED.map((rank) => (rank > 90 ? 5 : Math.min(rank, 80)));
  ranked.intervals = { low, high: low.map(() => 100) };
  const top = (order: string) =>
    ask(view, `papers(first: 3, orderBy: { by: SURE_NOVELTY, ${order} }) { nodes { id } }`);
  expect((await top('measure: CONTENT')).papers.nodes).toEqual([{ id: 'p17' }, { id: 'p16' }, { id: 'p15' }]);
  await expect(top('measure: UZZI')).rejects.toThrow('five measures');
  await expect(top('measure: CONTENT, ranking: RAW')).rejects.toThrow('`ADJUSTED`');
});

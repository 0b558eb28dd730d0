import { describe, expect, test } from 'vitest';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, handView, untrainedView } from '../../support/views.js';
import { near, repeat, scoredView } from './scored-corpus.js';

describe('a single year of 40 papers, of which 30 tie at the lowest score', async () => {
  // The ties share the percentile 37.5, and the others run from 76.25 to 98.75. Counts above 35.1 are hits.
  const view = await scoredView(
    repeat(40, (i) => ({
      year: 2000,
      size: 40 - i,
      scores: { CONTENT: Math.max(29, i) },
      fields: { citationCount: i },
    })),
  );

  test('ties stay together, and empty deciles hold nulls', async () => {
    const { rows } = (
      await ask(
        view,
        'noveltyDeciles(measure: CONTENT) { rows { paperCount meanPercentile standardError hitRate hitRateLow baseRate } }',
      )
    ).noveltyDeciles;
    expect(rows.map((row) => row.paperCount)).toEqual([0, 0, 0, 30, 0, 0, 0, 2, 4, 4]);
    expect(rows[0]).toEqual({
      paperCount: 0,
      meanPercentile: null,
      standardError: null,
      hitRate: null,
      hitRateLow: null,
      baseRate: 0.1,
    });
    expect(rows[3]).toMatchObject({ meanPercentile: 37.5, standardError: 0, hitRate: 0 });
    expect(rows[9]).toMatchObject({ meanPercentile: 95, hitRate: 1 });
  });

  test('ranking by size alone turns them around', async () => {
    const { rows } = (
      await ask(view, 'noveltyDeciles(measure: CONTENT, ranking: SIZE) { rows { meanSize hitRate } }')
    ).noveltyDeciles;
    expect([rows[0], rows[9]]).toEqual([
      { meanSize: 2.5, hitRate: 1 },
      { meanSize: 38.5, hitRate: 0 },
    ]);
  });

  test('a curve is not drawn beyond its data, nor through under four bins', async () => {
    const { ten, three } = await ask(
      view,
      `ten: hitCurve(measure: CONTENT, bins: 10) { rows { fittedHitRate } }
      three: hitCurve(measure: CONTENT, bins: 3) { fit { term } }`,
    );
    expect(ten.rows.map((row) => row.fittedHitRate !== null)).toEqual(repeat(10, (bin) => bin >= 3));
    expect(three.fit).toBeNull();
  });
});

test('a grid puts each measure on its own axis', async () => {
  const view = await scoredView(
    repeat(20, (i) => ({ year: 2000, scores: { CONTENT: i, CONTEXT: -i }, fields: { citationCount: i } })),
  );
  const { hitGrid } = await ask(
    view,
    'hitGrid(measures: [CONTENT, CONTEXT], bins: 2) { rows { xFrom yFrom zFrom paperCount hitRate } }',
  );
  expect(hitGrid.rows).toEqual([
    { xFrom: 0, yFrom: 0, zFrom: null, paperCount: 0, hitRate: null },
    { xFrom: 0, yFrom: 50, zFrom: null, paperCount: 10, hitRate: 0 },
    { xFrom: 50, yFrom: 0, zFrom: null, paperCount: 10, hitRate: 0.2 },
    { xFrom: 50, yFrom: 50, zFrom: null, paperCount: 0, hitRate: null },
  ]);
});

test('each paper left out is counted under its first reason', async () => {
  const view = await scoredView([
    ...repeat(5, () => ({ year: 2000, scores: { CONTENT: 1 } })),
    ...repeat(20, (i) => ({
      year: 2001,
      scores: { CONTENT: i },
      fields: { citationCount: i < 3 ? 1 : undefined },
    })),
    ...repeat(22, (i) => ({
      year: 2002,
      scores: { CONTENT: i < 20 ? i : undefined },
      fields: { citationCount: i },
    })),
  ]);
  const { citationDeciles } = await ask(
    view,
    `citationDeciles(measure: CONTENT) { excludedCount
    sample { selectedCount paperCount exclusions { reason measure unscoredReason paperCount } } }`,
  );
  expect(citationDeciles).toMatchObject({ excludedCount: 27, sample: { selectedCount: 47, paperCount: 20 } });
  expect(citationDeciles.sample.exclusions.map(Object.values)).toEqual([
    ['UNKNOWN_CITATIONS', null, null, 17],
    ['UNRANKED', 'CONTENT', null, 5],
    ['UNRANKED_CITATIONS', null, null, 3],
    ['UNSCORED', 'CONTENT', 'TOO_FEW_KNOWN_NODES', 2],
  ]);
});

test.each([
  ['whose hits need under half the citations of earlier ones', [10, 10, 6, 4, 1], 2030, [2003, 2004]],
  ['near the end only, where a hit still takes many citations', [10, 4, 4, 4, 4], 2030, [2003, 2004]],
  ['further back, where it takes few', [10, 0, 0, 0, 0], 2030, [2001, 2002, 2003, 2004]],
  ['of which there are none if citations hold up', [10, 10, 9, 9, 8], 2030, []],
  ['just before training', [10, 10, 9, 9, 8], 2006, [2004]],
])('recent years are those %s', async (_, factors, trainedIn, recentYears) => {
  const papers = factors.flatMap((factor, age) =>
    repeat(20, (i) => ({ year: 2000 + age, scores: { CONTENT: i }, fields: { citationCount: factor * i } })),
  );
  const { all, early } = await ask(
    await scoredView(papers, { trainedAt: `${trainedIn}-06-01T00:00:00Z` }),
    `all: hitCurve(measure: CONTENT, filter: { toYear: 2004 }) { sample { recentYears } yearRows { year isRecent } }
     early: noveltyDeciles(measure: CONTENT, filter: { toYear: 2000 }) { sample { recentYears } }`,
  );
  expect(all.sample.recentYears).toEqual(recentYears);
  expect([...new Set(all.yearRows.filter((row) => row.isRecent).map((row) => row.year))]).toEqual(
    recentYears,
  );
  expect(early.sample.recentYears).toEqual([]);
});

test('entropy of attention', async () => {
  const view = untrainedView(
    await datasetOf([
      paper('1', 2000, { concepts: ['a', 'b'] }),
      paper('2', 2000, { concepts: ['a', 'c'] }),
      paper('3', 2000),
      paper('4', 2001, { concepts: ['a'] }),
    ]),
  );
  const { attentionEntropy } = await ask(
    view,
    'attentionEntropy { rows { year paperCount nodeCount entropy } }',
  );
  // Shares of 1/2, 1/4 and 1/4 hold one and a half bits.
  expect(attentionEntropy.rows).toEqual(
    near([
      { year: 2000, paperCount: 2, nodeCount: 3, entropy: 1.5 / Math.log2(3) },
      { year: 2001, paperCount: 1, nodeCount: 1, entropy: null },
    ]),
  );
});

test("citing by similarity, over the citing paper's concepts only", async () => {
  // Over a and b, Home is (900, 900), Near is (1, 0) and Far is (0, 0): cosines with Home of 1, 0.707 and 0.
  const view = untrainedView(
    await datasetOf([
      ...repeat(900, (i) =>
        paper(`h${i}`, 2000, {
          venue: 'Home',
          concepts: ['a', 'b'],
          cites: [i < 600 ? 'Home' : 'Near', 'A Book'],
        }),
      ),
      paper('n', 2000, { venue: 'Near', concepts: ['a', 'c', 'd'] }),
      paper('f', 2000, { venue: 'Far', concepts: ['c'] }),
    ]),
  );
  const { rows, unplacedCount, sample } = (
    await ask(
      view,
      'citingBySimilarity { rows { citedCount chanceCount ratio } unplacedCount sample { paperCount } }',
    )
  ).citingBySimilarity;
  expect(rows.map((row) => row.citedCount)).toEqual([0, 0, 0, 0, 0, 0, 0, 300, 0, 600]);
  // Each venue is drawn 300 times, with a standard deviation of 14.
  expect(rows.map((row) => Math.round(row.chanceCount / 100))).toEqual([3, 0, 0, 0, 0, 0, 0, 3, 0, 3]);
  expect([rows[0].ratio, rows[1].ratio, rows[9].ratio]).toEqual([0, null, 600 / rows[9].chanceCount]);
  expect([unplacedCount, sample.paperCount]).toEqual([900, 900]);
});

test("the correlation of propensities is SciPy's pearsonr of λ worked from θ", async () => {
  const thetas = { a: [0.875, 0.125], b: [0.75, 0.25], c: [0.125, 0.875] };
  const edges = ['ab bc', 'bc bc', 'abc ab', 'ac abc', 'bc ac', 'a ab'].map((pair) => pair.split(' '));
  const dataset = await datasetOf(
    edges.map(([content, context], at) =>
      paper(`${at}`, 2000, { concepts: [...content], cites: [...context] }),
    ),
  );
  const view = await handView(dataset, { years: [2000], content: thetas, context: thetas });
  expect(
    await ask(
      view,
      `logs: propensityCorrelation { correlation low high sample { excludedCount } }
      plain: propensityCorrelation(logarithmic: false) { correlation }`,
    ),
  ).toEqual(
    near({
      logs: { correlation: -0.1773021, low: -0.9162428, high: 0.8356893, sample: { excludedCount: 1 } },
      plain: { correlation: -0.2209302 },
    }),
  );
});

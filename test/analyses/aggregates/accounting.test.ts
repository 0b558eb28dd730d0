import fc from 'fast-check';
import { expect, test } from 'vitest';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, untrainedView } from '../../support/views.js';
import { referencePapers, scoredView } from './scored-corpus.js';

const SAMPLE = 'sample { selectedCount paperCount excludedCount exclusions { paperCount } }';
const HITS = 'paperCount hitRate hitRateLow hitRateHigh baseRate';
const DECILES = `{ rows { ${HITS} meanPercentile standardError meanPercentileLow meanSize } ${SAMPLE} }`;

const aggregates = (filter: string, ranks: string) => `
  citationDeciles(measure: CONTENT, ${filter}, ${ranks}) ${DECILES}
  noveltyDeciles(measure: CONTENT, ${filter}, ${ranks}) ${DECILES}
  hitCurve(measure: CONTENT, bins: 7, ${filter}, ${ranks}) { rows { ${HITS} fittedHitRate fittedLow } ${SAMPLE} }
  years: hitCurve(measure: CONTENT, bins: 3, ${filter}, ${ranks}) { rows: yearRows { ${HITS} } ${SAMPLE} }
  hitGrid(measures: [CONTENT, CONTEXT], bins: 4, ${filter}, ${ranks}) { rows { ${HITS} fittedHitRate } ${SAMPLE} }
  noveltyByGroup(measure: CONTENT, groupBy: DOCUMENT_TYPE, ${filter}, ${ranks}) { rows { ${HITS} } overall { ${HITS} } ${SAMPLE} }
  scoreHistogram(measure: CONTENT, ${filter}) { rows { paperCount share meanSize } ${SAMPLE} }
  attentionEntropy(${filter}) { rows { paperCount entropy } ${SAMPLE} }
  densities(measure: CONTENT, points: 2, ${filter}, ${ranks}) { joint { density } byCitationDecile { density } ${SAMPLE} }
  citingBySimilarity(${filter}) { bins: rows { ratio ratioLow ratioHigh } ${SAMPLE} }
  venueFTest(measures: [CONTENT, CONTEXT], ${filter}, ${ranks}) { f pValue fullRSquared fit { coefficient } ${SAMPLE} }`;

const total = (rows) => rows.reduce((sum, row) => sum + row.paperCount, 0);

function expectAccounted(results, selectedCount: number) {
  for (const { rows, sample } of Object.values(results)) {
    expect(sample.selectedCount).toBe(selectedCount);
    expect(sample.paperCount + sample.excludedCount).toBe(selectedCount);
    expect(total(sample.exclusions)).toBe(sample.excludedCount);
    if (rows) expect(total(rows)).toBe(sample.paperCount);
  }
}

const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 8 });
const names = fc.subarray(['a', 'b', 'c']);
const anyPaper = fc.record({
  year: fc.integer({ min: 2000, max: 2001 }),
  size: fc.integer({ min: 2, max: 4 }),
  scores: fc.record({ CONTENT: sometimes(fc.nat(12)), CONTEXT: sometimes(fc.nat(1000)) }),
  fields: fc.record({
    citationCount: sometimes(fc.nat(9)),
    venue: sometimes(fc.constantFrom('a', 'b')),
    documentTypes: sometimes(fc.constantFrom(['Article'], ['Article'], ['Review'])),
    concepts: names,
    cites: names,
  }),
});

test('bins and exclusions add up to the papers selected', async () => {
  const addsUp = fc.asyncProperty(
    fc.array(anyPaper, { minLength: 1, maxLength: 200, size: 'max' }),
    fc.integer({ min: 2000, max: 2002 }),
    fc.constantFrom('RAW', 'ADJUSTED', 'SIZE'),
    fc.constantFrom('YEAR', 'YEAR_AND_TYPE'),
    async (papers, fromYear, ranking, cohort) => {
      const query = aggregates(`filter: { fromYear: ${fromYear} }`, `ranking: ${ranking}, cohort: ${cohort}`);
      expectAccounted(
        await ask(await scoredView(papers), query),
        papers.filter(({ year }) => year >= fromYear).length,
      );
    },
  );
  await fc.assert(addsUp, { seed: 1, numRuns: 12 });
});

test.each([[[]], [[paper('1', 2000)]]])(
  'an untrained corpus of %# papers gives orderly answers',
  async (papers) => {
    const { portfolio, ...results } = await ask(
      untrainedView(await datasetOf(papers)),
      `${aggregates('filter: null', 'ranking: RAW')} propensityCorrelation { correlation low ${SAMPLE} }
     portfolio(filter: {}) { novelty { observed expected ${SAMPLE} } hits { observed low ${SAMPLE} } }`,
    );
    expectAccounted({ ...results, ...portfolio.novelty, hits: portfolio.hits }, papers.length);
  },
);

const view = await scoredView(referencePapers);

test("a filter by a bin's edges picks that bin's papers", async () => {
  const { hitCurve } = await ask(
    view,
    'hitCurve(measure: CONTEXT, ranking: ADJUSTED) { rows { from to paperCount } }',
  );
  const lists = hitCurve.rows.map(
    ({ from, to }, bin) => `bin${bin}: papers(filter: { percentiles: [
      { measure: CONTEXT, ranking: ADJUSTED, from: ${from}, to: ${to} }, {}] }) { totalCount }`,
  );
  const counts = Object.values(await ask(view, lists.join(' '))).map(({ totalCount }) => totalCount);
  expect(counts).toEqual(hitCurve.rows.map(({ paperCount }) => paperCount));
});

test.each([
  ['hitCurve(measure: CONTENT, bins: 0)', '`bins` must be from 2 to 100, not 0'],
  ['hitCurve(measure: CONTENT, hitPercentile: 0.9)', 'For the top 1%, give 99'],
  ['hitGrid(measures: [CONTENT])', 'two or three'],
  ['hitGrid(measures: [CONTENT, CONTENT])', 'each once'],
  ['hitGrid(measures: [CONTENT, CONTEXT, TEAM], bins: 100)', 'from 2 to 20'],
  ['venueFTest(measures: [])', 'one or more'],
  ['densities(measure: CONTENT, points: 5000)', 'from 2 to 101'],
  ['noveltyByGroup(measure: CONTENT, first: -1)', 'from 0 to 1,000'],
])('%s is refused', async (field, message) => {
  await expect(ask(view, `${field} { sample { paperCount } }`)).rejects.toThrow(message);
});

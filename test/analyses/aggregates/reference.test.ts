// expected.json is the output of reference.py, run with SciPy 1.17 and statsmodels 0.15.
import { expect, test } from 'vitest';
import { ask } from '../../support/views.js';
import expected from './expected.json' with { type: 'json' };
import { near, referencePapers, scoredView } from './scored-corpus.js';

const view = await scoredView(referencePapers);
const answer = async (field: string) => (await ask(view, `result: ${field}`)).result;
const fieldsOf = (row: object) => Object.keys(row).join(' ');
const coefficients = (fit) => Object.fromEntries(fit.map(({ term, coefficient }) => [term, coefficient]));

test.each([
  ['citationDeciles(measure: CONTENT)', expected.citationDeciles],
  ['noveltyDeciles(measure: CONTENT)', expected.noveltyDeciles],
  [
    'noveltyDeciles(measure: CONTENT, cohort: YEAR_AND_TYPE, hitPercentile: 75, filter: { fromYear: 2001, toYear: 2001 })',
    expected.decilesOfOneYearByType,
  ],
])('%s', async (field, wanted) => {
  const { rows } = await answer(`${field} { rows { ${fieldsOf(wanted[0])} } }`);
  expect([rows[0], rows[4], rows[9]]).toEqual(near(wanted));
});

test('the cubic is the one fitted to single papers, and its band is the bootstrap of the yearly points', async () => {
  const { fit, rows, yearRows } = await answer(`hitCurve(measure: CONTENT, bins: 10) {
    fit { term coefficient } rows { baseRate fittedHitRate fittedLow fittedHigh } yearRows { year date paperCount } }`);
  expect(coefficients(fit)).toEqual(near(expected.cubic));
  expect(rows[0].baseRate).toBeCloseTo(expected.baseRate, 9);
  const { 1: constant, x, 'x^2': square, 'x^3': cube } = expected.cubic;
  expect(rows[7].fittedHitRate).toBeCloseTo(constant + 0.75 * x + 0.75 ** 2 * square + 0.75 ** 3 * cube, 6);
  // The two bootstraps draw different resamples.
  const band = {
    low: [rows[5].fittedLow, rows[7].fittedLow],
    high: [rows[5].fittedHigh, rows[7].fittedHigh],
  };
  expect(band).toEqual(near(expected.band, 2));
  expect(yearRows).toHaveLength(30);
  expect(yearRows[29]).toMatchObject({ year: 2002, date: '2002-01-01' });
});

test('the seed alone decides the band', async () => {
  const band = (seed: number) => answer(`hitCurve(measure: CONTENT, seed: ${seed}) { rows { fittedHigh } }`);
  expect(await band(1)).toEqual(await band(1));
  expect(await band(1)).not.toEqual(await band(2));
});

test.each([
  ['[CONTENT, CONTEXT], bins: 5', expected.surface],
  ['[CONTENT, CONTEXT, TEAM], bins: 4', expected.products],
])('the surface over %s', async (axes, wanted) => {
  const { fit } = await answer(`hitGrid(measures: ${axes}) { fit { term coefficient } }`);
  expect(coefficients(fit)).toEqual(near(wanted));
});

test('groups, and all grouped papers counted once', async () => {
  const groups = await answer(`noveltyByGroup(measure: CONTENT, ranking: RAW) {
    groupCount rows { name ${fieldsOf(expected.prize)} } overall { ${fieldsOf(expected.labelled)} } }`);
  expect(groups).toMatchObject(
    near({
      groupCount: 2,
      rows: [{ name: 'tag' }, { name: 'prize', ...expected.prize }],
      overall: expected.labelled,
    }),
  );
});

test('the F-test', async () => {
  const { fit, ...figures } = await answer(
    `venueFTest(measures: [CONTENT, CONTEXT]) { ${fieldsOf(expected.fTest)} fit { term coefficient } }`,
  );
  expect(figures).toEqual(near(expected.fTest));
  expect(figures.pValue / expected.fTest.pValue).toBeCloseTo(1, 5);
  expect(coefficients(fit)).toEqual(near(expected.slopes));
});

test('kernel densities', async () => {
  const { byCitationDecile } = await answer(
    'densities(measure: CONTENT, points: 3) { byCitationDecile { density } }',
  );
  const { joint } = await answer('densities(measure: CONTENT, points: 2) { joint { density } }');
  expect(byCitationDecile.slice(-3).map(({ density }) => density)).toEqual(
    near(expected.topDecileDensity, 4),
  );
  expect(joint.map(({ density }) => density)).toEqual(near(expected.jointDensity, 6));
});

test('the histogram of raw scores', async () => {
  const { rows } = await answer('scoreHistogram(measure: CONTENT, bins: 5) { rows { from to paperCount } }');
  expect(rows).toEqual(
    expected.histogram.map((paperCount, bin) => ({ from: 10 * bin, to: 10 * bin + 10, paperCount })),
  );
});

test('a portfolio beside papers of the same year and type', async () => {
  const portfolio = await answer(`portfolio(filter: { labels: "prize" }) {
    novelty(measures: CONTENT, ranking: RAW) { observed low expected expectedSize } hits { observed high expected } }`);
  expect(portfolio).toEqual(
    near({ novelty: [{ ...expected.portfolioNovelty, expected: 50 }], hits: expected.portfolioHits }),
  );
});

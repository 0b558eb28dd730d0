import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { regress } from '../../../src/analyses/regression/regress.js';
import { seededRandom } from '../../../src/common/random.js';
import { ask } from '../../support/views.js';
import { near, repeat, rescored, scoredView } from './scored-corpus.js';

// The output of regression.py.
const STATSMODELS = [
  {
    coefficient: 2.2613421,
    standardError: 0.5287983,
    pValue: 0.0001336,
    oddsRatioLow: 3.2834328,
    oddsRatioHigh: 28.0445601,
  },
  {
    coefficient: 0.7901432,
    standardError: 0.4423527,
    pValue: 0.0824872,
    oddsRatioLow: 0.898535,
    oddsRatioHigh: 5.4047384,
  },
  {
    coefficient: 1.491983,
    standardError: 0.768216,
    pValue: 0.0599759,
    oddsRatioLow: 0.9361015,
    oddsRatioHigh: 21.1152866,
  },
];

const view = await scoredView(
  repeat(900, (i) => ({
    year: 2000 + (i % 3),
    size: 2 + (i % 11),
    scores: { CONTENT: (i * 53) % 101, CONTEXT: (i * i) % 211, TEAM: ((i * 53) % 101) ** 2 },
    fields: {
      documentTypes: [i % 5 === 0 ? 'Review' : 'Article'],
      venue: i % 41 === 0 ? undefined : { name: `Journal ${(i * i) % 29}`, id: `j${(i * i) % 29}` },
      authors: repeat(1 + (i % 4), (at) => ({ name: 'Doe, Jane', id: `a${i}-${at}` })),
      concepts: repeat(i % 7, (at) => ({ name: `Concept ${at}`, id: `c${at}` })),
      citationCount: ((i * 37) % 53) + (((i * 53) % 101) >> 3) + 2 * (i % 4) + (((i * i) % 29) >> 1),
    },
  })),
);
const regression = async (of: typeof view, args: string, fields = 'unfittedReason rows { name } table') =>
  (await ask(of, `regression(ranking: RAW, ${args}) { ${fields} }`)).regression;

test('coefficients, clustered errors, intervals and p-values are those of statsmodels', async () => {
  const { rows, ...about } = await regression(
    view,
    'measures: [CONTENT, CONTEXT]',
    `rows { name ${Object.keys(STATSMODELS[0])} } redundantControls isClusteredByVenue clusterCount unfittedReason`,
  );
  expect(rows.map(({ name }) => name)).toEqual([
    'CONTENT',
    'CONTEXT',
    'AUTHOR_COUNT',
    'CONCEPT_COUNT',
    'CONTENT_SIZE',
  ]);
  expect(rows.slice(0, 3)).toMatchObject(near(STATSMODELS, 4));
  // There are 15 squares modulo 29, and 22 papers without a venue.
  expect(about).toEqual({
    redundantControls: ['CONTEXT_COUNT', 'CONTEXT_SIZE'],
    isClusteredByVenue: true,
    clusterCount: 37,
    unfittedReason: null,
  });
});

test('the three tables hold the same figures', async () => {
  const { markdown, csv, latex } = await regression(
    view,
    'measures: [CONTENT, CONTEXT]',
    'markdown: table csv: table(format: CSV) latex: table(format: LATEX)',
  );
  const [{ coefficient, oddsRatioLow, oddsRatioHigh }] = STATSMODELS;
  const cells = [
    'Content novelty',
    Math.exp(coefficient).toFixed(2),
    `${oddsRatioLow.toFixed(2)} to ${oddsRatioHigh.toFixed(2)}`,
  ];
  expect(markdown.replace(/ +/g, ' ')).toContain(`| ${cells.join(' | ')} |`);
  expect(latex).toContain(cells.join(' & '));
  expect(latex).not.toMatch(/[^\\]%|[^$]</);
  expect(parse(csv, { columns: true, cast: true })[0]).toMatchObject(
    near({ name: 'CONTENT', ...STATSMODELS[0] }, 4),
  );
});

describe('gives a message and no figures', () => {
  const { citationCounts } = view.dataset;
  test.each([
    ['for collinear measures', view, 'measures: [CONTENT, TEAM]', 'TEAM is collinear'],
    [
      'for separation',
      rescored(view, (paper) => citationCounts[paper]),
      'measures: [CONTENT]',
      'separate the hits',
    ],
    ['for few hits', view, 'measures: [CONTENT], hitPercentile: 99', 'needs 20 hits'],
    ['for no papers', view, 'measures: [CONTENT], filter: { fromYear: 2050 }', 'among 0 papers'],
  ])('%s', async (_, of, args, message) => {
    expect(await regression(of, args)).toEqual({
      unfittedReason: expect.stringContaining(message),
      rows: [],
      table: null,
    });
  });
});

test('a document type without hits is left out and counted, and few venues are not clustered', async () => {
  const typed = await scoredView(
    repeat(400, (i) => ({
      year: 2000,
      scores: { CONTENT: (i * 53) % 101 },
      fields: {
        documentTypes: [i < 30 ? 'Letter' : 'Article'],
        citationCount: i,
        venue: i % 2 ? 'Alpha' : 'Beta',
      },
    })),
  );
  expect(
    await regression(
      typed,
      'measures: [CONTENT]',
      'unfittedReason isClusteredByVenue clusterCount sample { exclusions { reason paperCount } }',
    ),
  ).toEqual({
    unfittedReason: null,
    isClusteredByVenue: false,
    clusterCount: 370,
    sample: { exclusions: [{ reason: 'NO_CONTRAST', paperCount: 30 }] },
  });
});

test('where only size drives hits, about 95% of the intervals include 1', async () => {
  const random = seededRandom(1, 'size alone');
  const sized = await scoredView(
    repeat(1000, (i) => ({
      year: 2000 + (i % 2),
      size: 2 + (i % 7),
      scores: { CONTENT: 0 },
      fields: {
        venue: { name: `Journal ${i % 53}`, id: `j${i % 53}` },
        citationCount: Math.floor(50 * random() ** (8 / (2 + (i % 7)) ** 1.5)),
      },
    })),
  );
  const { sizes } = sized.model.measures.CONTENT;
  const covering = repeat(300, () => {
    const noisy = rescored(sized, (paper) => sizes[paper] + random());
    const [{ oddsRatioLow, oddsRatioHigh }] = regress(noisy, ['CONTENT'], {
      ranking: 'ADJUSTED',
      cohort: 'YEAR',
    }).rows;
    return oddsRatioLow < 1 && oddsRatioHigh > 1;
  }).filter(Boolean);
  expect(covering.length / 300).toBeGreaterThan(0.91);
  expect(covering.length / 300).toBeLessThan(0.98);
});

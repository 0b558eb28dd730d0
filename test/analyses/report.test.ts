import { expect, test } from 'vitest';
import { portfolioOf } from '../../src/analyses/aggregates/portfolio.js';
import { reportOn } from '../../src/analyses/report/report.js';
import { seededRandom } from '../../src/common/random.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, handView, untrainedView } from '../support/views.js';
import { repeat } from './aggregates/scored-corpus.js';

const MARKUP = '<script>alert("x")</script> & <i>in situ</i>';

// Paper i joins "base" with concept i, which lies the further from it the higher i is.
const COUNT = 400;
const content = Object.fromEntries([
  ['base', [0.99, 0.01]],
  ...repeat(COUNT, (i) => [`c${i}`, [1 - (i + 1) / 402, (i + 1) / 402]]),
]);
const dataset = await datasetOf(
  repeat(COUNT, (i) =>
    paper(`p${i}`, 2000 + (i % 2), {
      title: i === COUNT - 1 ? MARKUP : `Paper ${i}`,
      doi: `10.1000/${i}${i === COUNT - 1 ? '"><b>' : ''}`,
      concepts: [
        { id: 'base', name: 'base' },
        { id: `c${i}`, name: `<u>${i}` },
      ],
      citationCount: i,
      funders: [
        i >= 360 ? '<b>Bold</b> Trust' : i < 40 ? 'Plain Trust' : [],
        i % 13 === 0 ? 'Even Trust' : [],
        i < 5 ? 'Tiny Trust' : [],
        i === 7 ? 'Tiny Orchard Trust' : [],
      ].flat(),
    }),
  ),
);
const view = await handView(dataset, { years: [2000, 2001], content });
const report = async (filter: string, of = view) =>
  (
    await ask(
      of,
      `portfolio(filter: ${filter}) { report { title summary html overall { observed verdict } } }`,
    )
  ).portfolio.report;

test.each([
  [
    'Plain Trust',
    'these 40 papers are less surprising than comparable ones: their mean percentile is 5.0 (95% interval 4.1 to 5.9), against 50.0',
  ],
  ['Even Trust', 'There is no clear difference in surprise between these 31 papers'],
  ['Tiny Trust', 'There are too few papers to judge: 5 of 5'],
])('gives the verdict on %s', async (funder, sentence) => {
  const { title, summary, html } = await report(`{ funders: "${funder.toLowerCase()}" }`);
  expect(title).toBe(funder);
  expect(summary).toContain(sentence);
  expect(html).toContain(summary);
  expect(html).toContain(`Model ${view.model?.provenance.id}`);
  expect(html).not.toMatch(/NaN|undefined|Infinity/);
});

test('lists papers with their reasons and what did not match, and markup stays text', async () => {
  const ids = JSON.stringify([...repeat(40, (i) => `p${360 + i}`), '<img src=x>']);
  const { overall, html } = await report(`{ funders: "<b>Bold</b> Trust", ids: ${ids} }`);
  expect(overall).toEqual({ observed: 95, verdict: 'ABOVE' });
  expect(html).toContain('the share of hits is 100.0%');
  expect(html).toContain('&#60;script&#62;alert(&#34;x&#34;)&#60;/script&#62; &#38; &#60;i&#62;in situ');
  expect(html).toMatch(/It joins [^.]*“&#60;u&#62;399”/);
  expect(html).toContain('<li>&#60;img src=x&#62;</li>');
  expect(html).not.toMatch(/<(script|img|b|i|u)\b/);
});

test('names the other spellings that a funder may have', async () => {
  expect((await report('{ funders: "Tiny Trust" }')).html).toContain('<li>Tiny Orchard Trust</li>');
});

test('answers in order without papers, or without a model', async () => {
  expect((await report('{ fromYear: 2050 }')).html).not.toMatch(/NaN|undefined/);
  expect(await report('{}', untrainedView(dataset))).toBeNull();
});

test('of 1,000 random portfolios of 50 papers, 3% to 7% are said to differ from the field', () => {
  const random = seededRandom(1, 'portfolios');
  const differing = repeat(1000, () => {
    const papers = Int32Array.from(repeat(50, () => Math.floor(COUNT * random()))).sort();
    return reportOn({ ...portfolioOf(view, {}, 'YEAR_AND_TYPE'), papers })?.overall.verdict;
  }).filter((verdict) => verdict !== 'NO_CLEAR_DIFFERENCE');
  expect(differing.length).toBeGreaterThanOrEqual(30);
  expect(differing.length).toBeLessThanOrEqual(70);
});

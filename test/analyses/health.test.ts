import { mean } from 'simple-statistics';
import { beforeAll, expect, test } from 'vitest';
import { trustIn } from '../../src/analyses/health/measure-health.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { datasetOf } from '../support/datasets.js';
import { ask, syntheticView, untrainedView } from '../support/views.js';

let view;
beforeAll(async () => (view = await syntheticView(1000)));

test.each([
  [0, 0.9, 'UNRANKED'],
  [99, 0.9, 'FEW_PAPERS'],
  [100, 0.69, 'WEAK_MODEL'],
  [100, null, 'WEAK_MODEL'],
  [100, 0.7, 'SOUND'],
])('a year of %i ranked papers with a surprise AUC of %s is %s', (count, auc, trust) => {
  expect(trustIn(count, auc)).toBe(trust);
});

test("a measure's health agrees with its papers, one by one", async () => {
  const { measureHealth, papers, model } = await ask(
    view,
    `measureHealth { measure meanIntervalWidth years { year rankedCount surpriseAuc } }
     papers(first: 1000) { nodes { year novelty { team { adjustedLow adjustedHigh } } } }
     model { quality(hypergraph: CONTEXT) { year surpriseAuc } }`,
  );
  const team = measureHealth.find(({ measure }) => measure === 'TEAM');
  const ranked = papers.nodes.filter(({ novelty }) => novelty.team.adjustedLow !== null);
  const widths = ranked.map(({ novelty }) => novelty.team.adjustedHigh - novelty.team.adjustedLow);
  expect(team.meanIntervalWidth).toBeCloseTo(mean(widths), 3);
  for (const { year, rankedCount, surpriseAuc } of team.years) {
    expect(rankedCount).toBe(ranked.filter((paper) => paper.year === year).length);
    expect(surpriseAuc).toBe(model.quality.find((row) => row.year === year)?.surpriseAuc ?? null);
  }
});

test('warns of a mistyped year and of an incomplete last one', async () => {
  const records = [...syntheticPapers({ papers: 1000, seed: 1 })];
  const { year } = records.at(-1);
  records[0].year = year - 100;
  records[1].year = year + 1;
  const { dataWarnings } = await ask(untrainedView(await datasetOf(records)), 'dataWarnings');
  expect(dataWarnings).toEqual([
    expect.stringContaining('1 paper dated well outside'),
    expect.stringContaining(`falls sharply after ${year}`),
  ]);
  expect((await ask(view, 'dataWarnings')).dataWarnings).toEqual([]);
});

test('papers are picked, ordered and shown by the same percentile of their cohort', async () => {
  const choice = 'measure: CONTENT, ranking: RAW, cohort: YEAR_AND_TYPE';
  const { papers } = await ask(
    view,
    `papers(filter: { percentiles: [{ ${choice}, from: 40, to: 60 }] }, orderBy: { by: NOVELTY, ${choice} }, first: 1000) {
      nodes { inCohort: percentile(${choice}) cited: percentile citationPercentile novelty { content { percentile } } }
    }`,
  );
  const ranks = papers.nodes.map(({ inCohort }) => inCohort);
  expect(ranks).toEqual(ranks.toSorted((first, second) => second - first));
  expect([ranks[0] < 60, ranks.at(-1) >= 40]).toEqual([true, true]);
  expect(ranks).not.toEqual(papers.nodes.map(({ novelty }) => novelty.content.percentile));
  for (const paper of papers.nodes) expect(paper.cited).toBeCloseTo(paper.citationPercentile, 3);
});

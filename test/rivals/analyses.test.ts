import { describe, expect, test } from 'vitest';
import { compareMeasures } from '../../src/analyses/comparison/compare-measures.js';
import { hitBacktest } from '../../src/analyses/hit-prediction/backtest.js';
import { predictPaper } from '../../src/analyses/hit-prediction/forecast.js';
import { comparisonText } from '../../src/cli/compare.js';
import { seededRandom } from '../../src/common/random.js';
import { yearRange } from '../../src/corpus/dataset.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { rankScores } from '../../src/measures/ranked-scores.js';
import { unscoredColumns } from '../../src/measures/score.js';
import { standardPrior, sigmoid, updatePosterior, weightsOf } from '../../src/statistics/logistic.js';
import { datasetOf, idsOf, paper } from '../support/datasets.js';
import { ask, handView, syntheticView, untrainedView } from '../support/views.js';

const numbered = <Item>(count: number, itemAt: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => itemAt(index));

const trained = await syntheticView(1500, { rivals: { names: ['all'] } });

describe('logistic regression', () => {
  const random = seededRandom(1);
  const xs = numbered(20_000, () => 4 * random() - 2);
  const ys = xs.map((x) => Number(random() < sigmoid(1.5 * x - 2)));
  const observed = (from: number, to: number) => ({
    features: Float64Array.from(xs.slice(from, to).flatMap((x) => [1, x])),
    stride: 2,
    outcomes: Uint8Array.from(ys.slice(from, to)),
  });

  test('finds the weights that made the data, at once or in parts', () => {
    const whole = weightsOf(updatePosterior(standardPrior(2), observed(0, 20_000)));
    const parts = weightsOf(
      updatePosterior(updatePosterior(standardPrior(2), observed(0, 5000)), observed(5000, 20_000)),
    );
    [-2, 1.5].forEach((truth, at) => {
      expect(Math.abs(whole[at] - truth)).toBeLessThan(0.08);
      expect(parts[at]).toBeCloseTo(whole[at], 2);
    });
  });

  test('stays finite where the outcomes are told apart perfectly', () => {
    const separable = {
      features: new Float64Array(100).fill(1),
      stride: 1,
      outcomes: new Uint8Array(100).fill(1),
    };
    const [weight] = weightsOf(updatePosterior(standardPrior(1), separable));
    // At the optimum, the pull of the data equals that of the prior.
    expect(100 * (1 - sigmoid(weight))).toBeCloseTo(weight, 3);
  });
});

describe('comparison', async () => {
  // Paper i has i citations, so 90 to 99 are the hits. The first 20 cite three journals, and the others two.
  const dataset = await datasetOf(
    numbered(100, (i) =>
      paper(`p${100 + i}`, 2001, { citationCount: i, cites: [...'ABC'.slice(0, i < 20 ? 3 : 2)] }),
    ),
  );
  const given = (scoreOf: (index: number) => number, lowerIsMoreNovel = false) =>
    rankScores(dataset, {
      ...unscoredColumns(100, 'NO_PAIRS', lowerIsMoreNovel),
      scores: Float64Array.from(numbered(100, scoreOf)),
      sizes: new Int32Array(100).fill(2),
    });
  const plain = await handView(dataset, { years: [] });
  const measures = {
    LEE: given((i) => i),
    UZZI: given((i) => i, true),
    WANG: given((i) => Number(i >= 60)),
    KIM: given((i) => (i < 50 ? NaN : i)),
  };
  const view = { ...plain, model: plain.model && { ...plain.model, measures } };

  test('gives the lifts and correlations worked by hand', async () => {
    const { comparison } = await ask(
      view,
      `comparison(measures: [LEE, UZZI, WANG]) { paperCount hitRate
        rows { name lift liftLow liftHigh adjustedLift } correlations { row column correlation } }`,
    );
    expect(comparison).toMatchObject({ paperCount: 100, hitRate: 0.1 });
    expect(comparison.rows).toMatchObject([
      // Wilson's interval for 10 of 10 starts at 10 / (10 + 1.96²).
      { name: 'LEE', lift: 10, liftLow: expect.closeTo(7.2247, 3), liftHigh: 10, adjustedLift: 10 },
      { name: 'UZZI', lift: 0 },
      // Forty papers tie for the ten places, and a quarter of them are hits.
      { name: 'WANG', lift: 2.5 },
      { name: 'CONCEPT_COUNT', lift: 1, adjustedLift: null },
      { name: 'CONTEXT_COUNT', lift: 0 },
    ]);
    // Between ranks 1…n and a split at share p, the correlation is sqrt(3p(1 − p)·n² / (n² − 1)).
    const split = (share: number) => Math.sqrt((3 * share * (1 - share)) / 0.9999);
    expect(comparison.correlations.slice(0, 5).map(({ correlation }) => correlation)).toEqual([
      1,
      -1,
      expect.closeTo(split(0.4), 9),
      null,
      expect.closeTo(-split(0.2), 9),
    ]);
  });

  test('by default, a measure that ranks few papers changes no other row', () => {
    const { paperCount, rows } = compareMeasures(view);
    expect(paperCount).toBe(100);
    expect(rows.find(({ name }) => name === 'KIM')).toMatchObject({ paperCount: 50, hitRate: 0.2, lift: 5 });
    expect(rows.find(({ name }) => name === 'LEE')).toEqual(
      compareMeasures(view, { measures: ['LEE'] }).rows[0],
    );
  });

  test('keeps to the papers that every measure ranks when asked, or when measures are named', () => {
    for (const request of [{ samePapers: true }, { measures: ['LEE', 'KIM'] as const }]) {
      const comparison = compareMeasures(view, request);
      expect(comparison).toMatchObject({ paperCount: 50, excludedCount: 50, hitRate: 0.2 });
      expect(comparisonText(comparison)).toMatch(/^LEE +50 +20\.0% +5\.00 \(2\.83–5\.00\) /m);
    }
  });

  test("marks the measure that knows the future, and gives each the regression's odds ratio", async () => {
    const comparison = compareMeasures(trained);
    expect(comparison.rows.filter((row) => row.knowsFuture).map((row) => row.name)).toEqual([
      'WANG_REUSED',
      'NEW_PHRASES_REUSED',
    ]);
    expect(comparisonText(comparison)).toMatch(/^WANG_REUSED \*.*^\* Knows the future/ms);
    const { regression } = await ask(
      trained,
      'regression(measures: [CONTEXT]) { rows { name oddsRatio oddsRatioLow } }',
    );
    expect(comparison.rows[1]).toMatchObject(regression.rows[0]);
  });

  test('names a measure that was not computed', () => {
    expect(() => compareMeasures(view, { measures: ['FOSTER_CONTENT'] })).toThrow('surprisal train --with');
  });

  test('tells what to do about an empty selection', () => {
    expect(comparisonText(compareMeasures(view, { filter: { fromYear: 2050 } }))).toMatch('Widen the years');
  });

  test('serves rivals like any measure, with their settings', async () => {
    const { model, papers } = await ask(
      trained,
      `model { rivals { measure lowerIsMoreNovel settings { name value } } }
      papers(first: 1, filter: { percentiles: [{ measure: UZZI, from: 99 }] }) {
        nodes { year novelty { by(measure: UZZI) { score } } } }`,
    );
    expect(model.rivals).toHaveLength(12);
    expect(model.rivals[0]).toMatchObject({ measure: 'UZZI', lowerIsMoreNovel: true });
    expect(model.rivals[0].settings).toContainEqual({ name: 'percentile', value: '10' });
    const [{ year, novelty }] = papers.nodes;
    const { start, end } = yearRange(trained.dataset, year);
    const cohort = trained.model?.measures.UZZI?.scores.slice(start, end) ?? [];
    expect(cohort.filter((score) => score < novelty.by.score).length).toBeLessThan(cohort.length / 100);
  });
});

describe('hit prediction', async () => {
  // In each year, 8 of 10 reviews and 2 of 90 articles are hits. Every author writes one paper.
  const records = numbered(1200, (index) => {
    const i = index % 100;
    return paper(`p${1000 + index}`, 2001 + Math.floor(index / 100), {
      documentTypes: [i < 10 ? 'Review' : 'Article'],
      citationCount: i < 8 || i >= 98 ? 50 : 1,
      authors: [{ name: 'Doe, Jane', id: `a${index}` }],
      concepts: ['a', 'b'],
    });
  });
  const viewOf = async (some: typeof records) =>
    handView(await datasetOf(some), {
      years: numbered(12, (i) => 2002 + i),
      content: { a: [0.5, 0.5], b: [0.5, 0.5] },
    });
  const view = await viewOf(records);

  test('learns the rates that made the data, and finds that authors alone fail out of sample', () => {
    const backtest = hitBacktest(view);
    expect(backtest).toMatchObject({
      trainFromYear: 2001,
      trainToYear: 2007,
      testFromYear: 2008,
      testPaperCount: 500,
    });
    const [novelty, , counts, authors] = backtest?.rows ?? [];
    for (const row of [novelty, counts]) {
      expect(row.lift).toBeCloseTo(8, 9);
      // Hits are 8 reviews and 2 articles; the others are 2 reviews and 88 articles. Ties count half.
      expect(row.auc).toBeCloseTo((8 * 88 + (8 * 2 + 2 * 88) / 2) / 900, 9);
      expect(row.calibration.map(({ hitRate }) => hitRate)).toEqual([2 / 90, 0.8]);
      for (const band of row.calibration)
        expect(Math.abs(band.meanProbability - band.hitRate)).toBeLessThan(0.06);
    }
    expect(authors.trainPseudoR2).toBeGreaterThan(0.8);
    expect(authors.testPseudoR2).toBeLessThan(0);
  });

  test("draws on nothing from a paper's own year or later", async () => {
    const changed = await viewOf(
      records
        .filter(({ year }) => year <= 2007)
        .map((record, index) => (record.year === 2007 ? { ...record, citationCount: index } : record)),
    );
    expect(predictPaper(view, 600)).toMatchObject({ trainToYear: 2006, calibration: { hitRate: 0.8 } });
    expect(predictPaper(changed, 600)).toEqual(predictPaper(view, 600));
  });

  test('waits for twenty earlier hits', async () => {
    expect([predictPaper(view, 199), predictPaper(view, 200)?.trainToYear]).toEqual([null, 2002]);
    const { hitCalibration } = await ask(view, 'hitCalibration { paperCount }');
    expect(hitCalibration.reduce((sum, { paperCount }) => sum + paperCount, 0)).toBe(1000);
  });

  test('gives a draft the probability of the paper that it copies', async () => {
    const { dataset } = trained;
    const index = dataset.years.length - 1;
    const { paper: stored } = await ask(
      trained,
      `paper(id: "${stringAt(dataset.ids, index)}") { year venue { id } hitPrediction { probability documentType } }`,
    );
    const names = (['concepts', 'contexts', 'authors'] as const).map(
      (facet) => `${facet}: ${JSON.stringify(idsOf(dataset[facet], index))}`,
    );
    const { draft } = await ask(
      trained,
      `draft(${names}, venue: "${stored.venue.id}", year: ${stored.year}) {
        hitPrediction(documentType: ${JSON.stringify(stored.hitPrediction.documentType)}) { probability documentType } }`,
    );
    expect(draft.hitPrediction).toEqual(stored.hitPrediction);
  });

  test('takes the commonest type for a draft, and refuses an unknown one or reversed years', async () => {
    const { draft } = await ask(
      view,
      'draft(concepts: ["a", "b"]) { hitPrediction { documentType trainToYear } }',
    );
    expect(draft.hitPrediction).toEqual({ documentType: 'Article', trainToYear: 2012 });
    await expect(ask(view, 'draft { hitPrediction(documentType: "Reviw") { probability } }')).rejects.toThrow(
      '"Review"',
    );
    await expect(
      ask(view, 'hitBacktest(trainFromYear: 2005, trainToYear: 2003) { hitRate }'),
    ).rejects.toThrow('later');
  });

  test('answers in order without a model, or without citation counts', async () => {
    const uncited = await viewOf(records.map((record) => ({ ...record, citationCount: undefined })));
    for (const bare of [untrainedView(view.dataset), uncited]) {
      const result = await ask(
        bare,
        `paper(id: "p2100") { hitPrediction { probability } } hitBacktest { hitRate } hitCalibration { hitRate }
        comparison { hitRate rows { name lift } correlations { correlation } }`,
      );
      expect(result).toMatchObject({ paper: { hitPrediction: null }, hitBacktest: null, hitCalibration: [] });
      expect(result.comparison.rows.at(-1).name).toBe('CONTEXT_COUNT');
    }
  });
});

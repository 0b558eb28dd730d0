import { modeFast } from 'simple-statistics';
import { paperCount } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { mainTypeOf } from '../../measures/cohorts.js';
import { CORE_MEASURES, type CoreMeasure, type Score } from '../../measures/score.js';
import type { Work } from '../../measures/scorer.js';
import { logitOf, sigmoid } from '../../statistics/logistic.js';
import { papersWhere, selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import { judged } from '../comparison/lift.js';
import { modelIndex } from '../model/model-index.js';
import { recentYearsOf } from '../filters/recent-years.js';
import { requireNode } from '../search/find-node.js';
import { hasModelOf, type CorpusView } from '../model/view.js';
import { bandHolding, CalibrationBands, type CalibrationBand } from './calibration-bands.js';
import { factsOf, featuresOf, type Facts } from './features.js';
import { FEWEST_HITS, Learner, logitsOf, observationsOf } from './learner.js';

export interface HitPrediction {
  probability: number;
  baselineProbability: number;
  documentType: string | null;
  trainToYear: number;
  calibration: CalibrationBand | null;
}

/** What had been learned by the end of a year. */
interface Forecaster {
  trainToYear: number;
  weights: Float64Array;
  baselineWeights: Float64Array;
  /** The commonest main document type of that year. */
  commonestType: number;
  /** Of the predictions up to then. */
  bands: CalibrationBand[];
}

function forecasterFor(view: CorpusView, forecasters: Forecaster[], year: number): Forecaster | undefined {
  return hasModelOf(view, year) ? forecasters.findLast(({ trainToYear }) => trainToYear < year) : undefined;
}

/** Goes through the years in order, predicting each before learning from it. It learns nothing from a recent year. */
export const forecastsOf = modelIndex('hitForecasts', (view: CorpusView) => {
  const { dataset } = view;
  const all = judged(view, view.model ? selectPapers(view) : new Int32Array(), {
    filter: { toYear: Infinity },
  });
  const logits = new Float32Array(paperCount(dataset)).fill(NaN);
  const [learner, baseline] = [new Learner('NOVELTY'), new Learner('COUNTS')];
  const calibration = new CalibrationBands();
  const forecasters: Forecaster[] = [];
  let hits = 0;
  for (const { year, start, end } of all.years) {
    const [papers, outcomes] = [all.papers.subarray(start, end), all.outcomes.subarray(start, end)];
    const forecaster = forecasterFor(view, forecasters, year);
    const [predicted = new Float64Array()] = forecaster ? logitsOf(view, papers, [forecaster.weights]) : [];
    predicted.forEach((logit, at) => (logits[papers[at]] = logit));
    if (recentYearsOf(view).includes(year)) continue;
    calibration.add(predicted, outcomes);
    const observed = observationsOf(view, all, { start, end });
    learner.learn(observed);
    baseline.learn(observed);
    hits = outcomes.reduce((count, outcome) => count + outcome, hits);
    if (hits < FEWEST_HITS) continue;
    forecasters.push({
      trainToYear: year,
      weights: learner.weights,
      baselineWeights: baseline.weights,
      commonestType: modeFast(Array.from(papers, (paper) => mainTypeOf(dataset, paper))),
      bands: calibration.bands(),
    });
  }
  return { forecasters, logits };
});

function predict(
  view: CorpusView,
  year: number,
  factsFor: (forecaster: Forecaster) => Facts,
): HitPrediction | null {
  const forecaster = forecasterFor(view, forecastsOf(view).forecasters, year);
  if (!forecaster) return null;
  const { trainToYear, weights, baselineWeights, bands } = forecaster;
  const facts = factsFor(forecaster);
  const features = featuresOf(view.dataset, 1, () => facts);
  const probability = sigmoid(logitOf(weights, features));
  return {
    probability,
    baselineProbability: sigmoid(logitOf(baselineWeights, features)),
    documentType:
      facts.documentType === NONE ? null : stringAt(view.dataset.documentTypes.names, facts.documentType),
    trainToYear,
    calibration: bandHolding(bands, probability),
  };
}

export const predictPaper = (view: CorpusView, paper: number): HitPrediction | null =>
  predict(view, view.dataset.years[paper], () => factsOf(view, paper));

const countFound = (nodes: ArrayLike<number>) => Array.from(nodes).filter((node) => node !== NONE).length;

export function predictDraft(
  view: CorpusView,
  { work, scores }: { work: Work; scores: Record<CoreMeasure, Score> },
  typeName?: string | null,
): HitPrediction | null {
  const { dataset } = view;
  const type = typeName ? requireNode(dataset, dataset.documentTypes, typeName, 'document type') : null;
  return predict(view, work.year, ({ commonestType }) => ({
    conceptCount: countFound(work.concepts),
    contextCount: countFound(work.contexts),
    authorCount: countFound(work.authors),
    documentType: type ?? commonestType,
    scores: CORE_MEASURES.map((measure) => scores[measure]),
  }));
}

/** How the served predictions of the selected papers came out. */
export function hitCalibration(view: CorpusView, filter?: PaperFilter | null): CalibrationBand[] {
  const { logits } = forecastsOf(view);
  const predicted = papersWhere(selectPapers(view, filter), (paper) => !Number.isNaN(logits[paper]));
  const { papers, outcomes } = judged(view, predicted, { filter });
  return new CalibrationBands()
    .add(
      new Float64Array(papers).map((paper) => logits[paper]),
      outcomes,
    )
    .bands();
}

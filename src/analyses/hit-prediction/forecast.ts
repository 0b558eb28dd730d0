import { modeFast } from 'simple-statistics';
import { derived } from '../../common/derived.js';
import { yearRange } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/lists.js';
import { stringAt } from '../../corpus/strings.js';
import { HYPERGRAPHS } from '../../measures/hypergraphs.js';
import { CORE_MEASURES, type CoreMeasure, type Score } from '../../measures/score.js';
import type { Work } from '../../measures/scorer.js';
import { logitOf, sigmoid } from '../../statistics/logistic.js';
import { papersWhere, selectPapers, type PaperFilter } from '../filter.js';
import { judged } from '../lift.js';
import { requireNode } from '../search.js';
import { embeddingsIn, type CorpusView } from '../view.js';
import { bandHolding, Calibration, type CalibrationBand } from './calibration.js';
import { factsOf, featuresOf, mainTypeOf, type Facts } from './features.js';
import { FEWEST_HITS, Learner, logitsOf, observationsByYear } from './learner.js';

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
  /** Of the predictions up to then. */
  bands: CalibrationBand[];
}

function forecasterFor(view: CorpusView, forecasters: Forecaster[], year: number): Forecaster | undefined {
  const hasModel = HYPERGRAPHS.some((hypergraph) => embeddingsIn(view, hypergraph, year));
  return hasModel ? forecasters.findLast(({ trainToYear }) => trainToYear < year) : undefined;
}

/** Goes through the years in order, predicting each before learning from it. */
const forecastsOf = derived((view: CorpusView) => {
  const all = judged(view.dataset, view.model ? selectPapers(view) : new Int32Array());
  const logits = new Float64Array(view.dataset.years.length).fill(NaN);
  const [learner, baseline] = [new Learner('NOVELTY'), new Learner('COUNTS')];
  const calibration = new Calibration();
  const forecasters: Forecaster[] = [];
  let hits = 0;
  for (const observed of observationsByYear(view, all)) {
    const forecaster = forecasterFor(view, forecasters, observed.year);
    if (forecaster) {
      const predicted = logitsOf(forecaster.weights, observed);
      calibration.add(predicted, observed.outcomes);
      predicted.forEach((logit, index) => (logits[all.papers[observed.start + index]] = logit));
    }
    learner.learn(observed);
    baseline.learn(observed);
    hits = observed.outcomes.reduce((count, outcome) => count + outcome, hits);
    if (hits < FEWEST_HITS) continue;
    forecasters.push({
      trainToYear: observed.year,
      weights: learner.weights,
      baselineWeights: baseline.weights,
      bands: calibration.bands(),
    });
  }
  return { forecasters, logits };
});

function predict(
  view: CorpusView,
  year: number,
  factsFor: (trainToYear: number) => Facts,
): HitPrediction | null {
  const forecaster = forecasterFor(view, forecastsOf(view).forecasters, year);
  if (!forecaster) return null;
  const { trainToYear, weights, baselineWeights, bands } = forecaster;
  const facts = factsFor(trainToYear);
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

function commonestType({ dataset }: CorpusView, year: number): number {
  const { start, end } = yearRange(dataset, year);
  return modeFast(Array.from({ length: end - start }, (_, index) => mainTypeOf(dataset, start + index)));
}

export function predictDraft(
  view: CorpusView,
  { work, scores }: { work: Work; scores: Record<CoreMeasure, Score> },
  typeName?: string | null,
): HitPrediction | null {
  const { dataset } = view;
  const type = typeName ? requireNode(dataset, dataset.documentTypes, typeName, 'document type') : null;
  return predict(view, work.year, (trainToYear) => ({
    conceptCount: work.concepts.length,
    contextCount: work.contexts.length,
    authorCount: work.authors.length,
    documentType: type ?? commonestType(view, trainToYear),
    scores: CORE_MEASURES.map((measure) => scores[measure]),
  }));
}

/** How the served predictions of the selected papers came out. */
export function hitCalibration(view: CorpusView, filter?: PaperFilter | null): CalibrationBand[] {
  const { logits } = forecastsOf(view);
  const predicted = papersWhere(selectPapers(view, filter), (paper) => !Number.isNaN(logits[paper]));
  const { papers, outcomes } = judged(view.dataset, predicted);
  return new Calibration()
    .add(
      new Float64Array(papers).map((paper) => logits[paper]),
      outcomes,
    )
    .bands();
}

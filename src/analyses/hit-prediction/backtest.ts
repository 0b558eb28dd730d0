import { UserError } from '../../common/errors.js';
import { figures } from '../../statistics/figures.js';
import { logLoss } from '../../statistics/logistic.js';
import { percentileIn } from '../../statistics/ranks.js';
import { papersWhere, selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import { judged, topLift, type JudgedPapers } from '../comparison/lift.js';
import type { CorpusView } from '../model/view.js';
import { fitAuthors } from './authors.js';
import { CalibrationBands } from './calibration-bands.js';
import { WIDTHS, type Predictor } from './features.js';
import { FEWEST_HITS, Learner, logitsOf, observationsOf } from './learner.js';

const TOP_SHARE = 1 / 30;
const TRAIN_YEARS = 8;
const TEST_YEARS = 5;
const PREDICTORS = Object.keys(WIDTHS) as Predictor[];

export interface BacktestRequest {
  trainFromYear?: number | null;
  trainToYear?: number | null;
  filter?: PaperFilter | null;
}

/** McFadden's: 1 − the log loss over that of the papers' own hit rate. NaN if none or all are hits. */
function pseudoR2({ outcomes, hitCount }: JudgedPapers, logits: Float64Array): number {
  const rate = hitCount / outcomes.length;
  const nullLoss = -outcomes.length * (rate * Math.log(rate) + (1 - rate) * Math.log(1 - rate));
  return 1 - logits.reduce((loss, logit, at) => loss + logLoss(logit, outcomes[at]), 0) / nullLoss;
}

/** From the hits' mean percentile, as in the Mann–Whitney test. NaN if none or all are hits. */
function aucOf({ outcomes, hitCount }: JudgedPapers, logits: Float64Array): number {
  if (hitCount === outcomes.length) return NaN;
  const sorted = logits.toSorted();
  const meanRank =
    logits.reduce((sum, logit, at) => (outcomes[at] ? sum + percentileIn(sorted, logit) : sum), 0) / hitCount;
  return 0.5 + (meanRank / 100 - 0.5) / (1 - hitCount / outcomes.length);
}

function rowsOf(view: CorpusView, train: JudgedPapers, test: JudgedPapers) {
  const learners = PREDICTORS.map((predictor) => new Learner(predictor));
  for (const year of train.years) {
    const observed = observationsOf(view, train, year);
    for (const learner of learners) learner.learn(observed);
  }
  const weights = learners.map((learner) => learner.weights);
  const logitByAuthors = fitAuthors(view.dataset, train);
  const [fitted, predicted] = [train, test].map((set) => [
    ...logitsOf(view, set.papers, weights),
    new Float64Array(set.papers).map(logitByAuthors),
  ]);
  return [...PREDICTORS, 'AUTHORS' as const].map((predictor, index) => ({
    predictor,
    ...topLift(test, predicted[index], TOP_SHARE),
    ...figures({
      auc: aucOf(test, predicted[index]),
      trainPseudoR2: pseudoR2(train, fitted[index]),
      testPseudoR2: pseudoR2(test, predicted[index]),
    }),
    calibration: new CalibrationBands().add(predicted[index], test.outcomes).bands(),
  }));
}

/** Fits each predictor on some years, and tests it on the selected papers of later ones. */
export function hitBacktest(view: CorpusView, { trainFromYear, trainToYear, filter }: BacktestRequest = {}) {
  const { dataset } = view;
  const selected = judged(view, selectPapers(view, filter), { filter });
  if (!view.model || selected.years.length === 0) return null;
  const toYear = trainToYear ?? selected.years.slice(-TEST_YEARS)[0].year - 1;
  const fromYear = trainFromYear ?? toYear - TRAIN_YEARS + 1;
  if (fromYear > toYear) {
    throw new UserError(
      `Training would start in ${fromYear} and end in ${toYear}. Give a later trainToYear.`,
    );
  }
  const train = judged(view, selectPapers(view, { fromYear, toYear }), { filter });
  const test = judged(
    view,
    papersWhere(selected.papers, (paper) => dataset.years[paper] > toYear),
    { filter },
  );
  if (train.hitCount < FEWEST_HITS || test.papers.length === 0) return null;
  return {
    trainFromYear: train.years[0].year,
    trainToYear: train.years[train.years.length - 1].year,
    trainPaperCount: train.papers.length,
    testFromYear: test.years[0].year,
    testToYear: test.years[test.years.length - 1].year,
    testPaperCount: test.papers.length,
    hitRate: test.hitCount / test.papers.length,
    rows: rowsOf(view, train, test),
  };
}

import {
  discounted,
  logitOf,
  priorBelief,
  updateBelief,
  weightsOf,
  type Belief,
  type Observations,
} from '../../statistics/logistic.js';
import type { Judged } from '../lift.js';
import type { CorpusView } from '../view.js';
import { factsOf, featuresOf, WIDTHS, type Regression } from './features.js';

/** With fewer hits to learn from, there is no prediction. */
export const FEWEST_HITS = 20;

/** Each year counts this much less than the one after it. */
const DISCOUNT = 0.8;

/** Each year of the set in turn, so that only one year's features are held at a time. */
export function* observationsByYear(view: CorpusView, { papers, outcomes, years }: Judged) {
  for (const { year, start, end } of years) {
    const features = featuresOf(view.dataset, end - start, (index) => factsOf(view, papers[start + index]));
    yield { year, start, end, features, stride: WIDTHS.NOVELTY, outcomes: outcomes.subarray(start, end) };
  }
}

export const logitsOf = (weights: Float64Array, { features, stride, outcomes }: Observations): Float64Array =>
  new Float64Array(outcomes.length).map((_, row) => logitOf(weights, features, row * stride));

/** A logistic regression that learns year by year, so that all years' models together cost one pass over the corpus. */
export class Learner {
  private belief: Belief;

  constructor(regression: Regression) {
    this.belief = priorBelief(WIDTHS[regression]);
  }

  learn(year: Observations): void {
    this.belief = updateBelief(discounted(this.belief, DISCOUNT), year);
  }

  get weights(): Float64Array {
    return weightsOf(this.belief);
  }
}

import { spreadEvenly } from '../../common/spread-evenly.js';
import type { PaperRange } from '../../measures/paper-range.js';
import {
  discounted,
  logitOf,
  standardPrior,
  updatePosterior,
  weightsOf,
  type Observations,
  type Posterior,
} from '../../statistics/logistic.js';
import type { JudgedPapers } from '../comparison/lift.js';
import type { CorpusView } from '../model/view.js';
import { factsOf, featuresOf, WIDTHS, type Predictor } from './features.js';

/** With fewer hits to learn from, there is no prediction. */
export const FEWEST_HITS = 20;

/** Each year counts this much less than the one after it. */
const DISCOUNT = 0.8;
/** Features are held for this many papers at a time. So many of a year also fix a few dozen weights well enough. */
const MOST_PAPERS = 50_000;

const featuresOfPapers = (view: CorpusView, papers: Int32Array) =>
  featuresOf(view.dataset, papers.length, (index) => factsOf(view, papers[index]));

/** One year of a set to learn from, or an even sample of a large one. */
export function observationsOf(
  view: CorpusView,
  { papers, outcomes }: JudgedPapers,
  year: PaperRange,
): Observations {
  const places = Int32Array.from(spreadEvenly(year, MOST_PAPERS));
  return {
    features: featuresOfPapers(
      view,
      places.map((place) => papers[place]),
    ),
    stride: WIDTHS.NOVELTY,
    outcomes: new Uint8Array(places.map((place) => outcomes[place])),
  };
}

/** For each list of weights, the logits of the papers. */
export function logitsOf(view: CorpusView, papers: Int32Array, allWeights: Float64Array[]): Float64Array[] {
  const logits = allWeights.map(() => new Float64Array(papers.length));
  for (let start = 0; start < papers.length; start += MOST_PAPERS) {
    const part = papers.subarray(start, start + MOST_PAPERS);
    const features = featuresOfPapers(view, part);
    allWeights.forEach((weights, index) =>
      part.forEach(
        (_, row) => (logits[index][start + row] = logitOf(weights, features, row * WIDTHS.NOVELTY)),
      ),
    );
  }
  return logits;
}

/** A logistic regression that learns year by year, so that all years' models together cost one pass over the corpus. */
export class Learner {
  private posterior: Posterior;

  constructor(predictor: Predictor) {
    this.posterior = standardPrior(WIDTHS[predictor]);
  }

  learn(year: Observations): void {
    this.posterior = updatePosterior(discounted(this.posterior, DISCOUNT), year);
  }

  get weights(): Float64Array {
    return weightsOf(this.posterior);
  }
}

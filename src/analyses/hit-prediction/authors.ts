import { nodeCount, type Dataset } from '../../corpus/dataset.js';
import { invert, listAt, ListsBuilder } from '../../corpus/columns/lists.js';
import { sigmoid } from '../../statistics/logistic.js';
import type { JudgedPapers } from '../comparison/lift.js';

/** The supplement has no penalty, and so no finite fit for an author of hits alone. This one is as good as none. */
const PENALTY = 0.01;
const SWEEPS = 20;
const LONGEST_STEP = 1;

/**
 * The supplement's regression of hits on an indicator for each author. Returns any paper's logit. There are too many
 * weights for Newton's method on all at once, so it takes one at a time.
 */
export function fitAuthors(
  { authors }: Dataset,
  { papers, outcomes, hitCount }: JudgedPapers,
): (paper: number) => number {
  const intercept = nodeCount(authors);
  const indicators = new ListsBuilder();
  for (const paper of papers) {
    indicators.push(intercept);
    indicators.addList(listAt(authors.ofPaper, paper));
  }
  const { offsets, items: rows } = invert(indicators.finish(), intercept + 1);
  const weights = new Float64Array(intercept + 1);
  weights[intercept] = Math.log(hitCount / (papers.length - hitCount));
  const logits = new Float64Array(papers.length).fill(weights[intercept]);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let column = 0; column <= intercept; column++) {
      let [slope, curvature] = [-PENALTY * weights[column], PENALTY];
      for (let at = offsets[column]; at < offsets[column + 1]; at++) {
        const probability = sigmoid(logits[rows[at]]);
        slope += outcomes[rows[at]] - probability;
        curvature += probability * (1 - probability);
      }
      const step = Math.max(-LONGEST_STEP, Math.min(slope / curvature, LONGEST_STEP));
      weights[column] += step;
      for (let at = offsets[column]; at < offsets[column + 1]; at++) logits[rows[at]] += step;
    }
  }
  return (paper) =>
    listAt(authors.ofPaper, paper).reduce((logit, author) => logit + weights[author], weights[intercept]);
}

import { nodeCount, type Dataset } from '../../corpus/dataset.js';
import { invert, listAt, ListsBuilder } from '../../corpus/columns/lists.js';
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
  const hitCounts = new Int32Array(weights.length).map((_, column) =>
    rows.subarray(offsets[column], offsets[column + 1]).reduce((count, row) => count + outcomes[row], 0),
  );
  // Odds, unlike logits, take one exponential for each author and not for each authorship.
  const oddsAgainst = new Float64Array(papers.length).fill(Math.exp(-weights[intercept]));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let column = 0; column <= intercept; column++) {
      const start = offsets[column];
      const end = offsets[column + 1];
      if (start === end) continue;
      let slope = hitCounts[column] - PENALTY * weights[column];
      let curvature = PENALTY;
      for (let at = start; at < end; at++) {
        const probability = 1 / (1 + oddsAgainst[rows[at]]);
        slope -= probability;
        curvature += probability * (1 - probability);
      }
      const step = Math.max(-LONGEST_STEP, Math.min(slope / curvature, LONGEST_STEP));
      weights[column] += step;
      const factor = Math.exp(-step);
      for (let at = start; at < end; at++) oddsAgainst[rows[at]] *= factor;
    }
  }
  return (paper) =>
    listAt(authors.ofPaper, paper).reduce((logit, author) => logit + weights[author], weights[intercept]);
}

import { NONE } from '../../corpus/columns/lists.js';
import { rowOf, thetaOf, type Embeddings } from '../../model/embeddings.js';
import type { OutcomeNullReason } from './outcome.js';

const FEWEST_CITERS = 3;

function cosine(a: Float32Array, b: Float32Array): number {
  let product = 0;
  let squareOfA = 0;
  let squareOfB = 0;
  for (let d = 0; d < a.length; d++) {
    product += a[d] * b[d];
    squareOfA += a[d] * a[d];
    squareOfB += b[d] * b[d];
  }
  return product / Math.sqrt(squareOfA * squareOfB);
}

/** The mean of 1 − cosine between the θ of a paper's venue and that of each citer's venue that the model knows. */
export function reachOf(
  embeddings: Embeddings | null,
  venues: Int32Array,
  paper: number,
  citers: Int32Array,
): number | OutcomeNullReason {
  if (!embeddings) return 'NO_MODEL';
  const ownRow = rowOf(embeddings, venues[paper]);
  if (ownRow === NONE) return 'UNKNOWN_VENUE';
  const own = thetaOf(embeddings, ownRow);
  let sum = 0;
  let count = 0;
  for (const citer of citers) {
    const row = rowOf(embeddings, venues[citer]);
    if (row === NONE) continue;
    sum += Math.max(0, 1 - cosine(own, thetaOf(embeddings, row)));
    count++;
  }
  return count < FEWEST_CITERS ? 'TOO_FEW_CITERS' : sum / count;
}

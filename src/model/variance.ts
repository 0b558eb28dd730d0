import type { Embeddings } from './embeddings.js';
import { dimensionShares } from './novelty.js';
import { KNOWN_FROM } from './vocabulary.js';

// Variances here are relative: they say which scores are less sure than others. Their scale is measured on each corpus.

/** A rare node may be unknown, or lie elsewhere, in another sample of papers, however well it fits its set. */
const RARITY = 16;
/** However many papers there are, another fit draws its dimensions otherwise, which moves all nodes of a set together. */
const SHARED = 0.04;

/** The relative variance of a row's θ, which is a mean over its papers. NaN if the model does not count those. */
export const rowVariance = ({ evidence }: Embeddings, row: number): number =>
  evidence ? 1 / (1 + Math.max(KNOWN_FROM, evidence[row])) : NaN;

/** The part of `rowVariance` that no number of papers removes. */
export const LEAST_ROW_VARIANCE = SHARED / RARITY;

/**
 * Of a set's novelty, had the model learned from other papers. With p the set's shares of the dimensions, the delta
 * method gives a node Σ_d p_d²/θ_d − 1 times its `rowVariance`: much where the set lies where the node is seldom seen.
 */
export function noveltyVariance(embeddings: Embeddings, rows: ArrayLike<number>): number {
  if (rows.length < 2) return 0;
  const { theta, dimensions } = embeddings;
  const squares = dimensionShares(embeddings, rows);
  for (let d = 0; d < dimensions; d++) squares[d] *= squares[d];
  let variance = SHARED * rows.length ** 2;
  for (let at = 0; at < rows.length; at++) {
    const from = rows[at] * dimensions;
    let misfit = -1;
    for (let d = 0; d < dimensions; d++) misfit += squares[d] / theta[from + d];
    variance += (misfit + RARITY) * rowVariance(embeddings, rows[at]);
  }
  return variance;
}

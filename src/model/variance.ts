import type { Embeddings } from './embeddings.js';
import { dimensionShares } from './novelty.js';
import { KNOWN_FROM } from './vocabulary.js';

// Variances here are relative: they say which scores are less sure than others. Their scale is measured on each corpus.

/** The weights of the parts of a set's variance, as pairs of fits on disjoint halves of real corpora showed them. */
const WEIGHTS = {
  /** Nodes of one set were often learned from the same papers, so their errors partly add up. */
  together: 0.28,
  /** However many papers there are, another fit draws its dimensions otherwise, which moves a node that fits badly. */
  misfit: 0.07,
  /**
   * `rarity`: a rare node may be unknown, or lie elsewhere, in another sample, however well it fits its set.
   * `size`: other dimensions move all nodes of a set. Both matter less in the softer fit of nodes found in text.
   */
  given: { rarity: 55, size: 0.055 },
  found: { rarity: 0.4, size: 0.007 },
};

/** The relative variance of a row's θ, which is a mean over its papers. NaN if the model does not count those. */
export const rowVariance = ({ evidence }: Embeddings, row: number): number =>
  evidence ? 1 / (1 + Math.max(KNOWN_FROM, evidence[row])) : NaN;

/** The part of `rowVariance` that no number of papers removes. */
export const LEAST_ROW_VARIANCE = 0.0025;

/**
 * Of a set's novelty, had the model learned from other papers. With p the set's shares of the dimensions, the delta
 * method gives a node its misfit, Σ_d p_d²/θ_d − 1, times its `rowVariance`.
 */
export function noveltyVariance(
  embeddings: Embeddings,
  rows: ArrayLike<number>,
  hasFoundNodes = false,
): number {
  if (rows.length < 2) return 0;
  const { theta, dimensions } = embeddings;
  const squares = dimensionShares(embeddings, rows);
  for (let d = 0; d < dimensions; d++) squares[d] *= squares[d];
  const { rarity, size } = hasFoundNodes ? WEIGHTS.found : WEIGHTS.given;
  let variance = size * rows.length ** 2;
  let deviations = 0;
  for (let at = 0; at < rows.length; at++) {
    const from = rows[at] * dimensions;
    let misfit = -1;
    for (let d = 0; d < dimensions; d++) misfit += squares[d] / theta[from + d];
    misfit = Math.max(0, misfit);
    const ofRow = rowVariance(embeddings, rows[at]);
    variance += (misfit + rarity) * ofRow + WEIGHTS.misfit * misfit;
    deviations += Math.sqrt(misfit * ofRow);
  }
  return variance + WEIGHTS.together * deviations ** 2;
}

/** How cautious a fit is. */
export interface Tuning {
  /** θ leans toward the uniform as if this many more papers had said nothing of the node. */
  priorPapers: number;
  /** A node in this many papers has half a say in which dimensions a paper belongs to. */
  halfTrust: number;
  /** A paper's shares should spread over one dimension and this fraction of D more, by their entropy. */
  spread: number;
  /** The least inverse temperature. Well separated fields may come out sharper than `spread` asks. */
  leastSharpness: number;
}

export const FOR_GIVEN_NODES: Tuning = { priorPapers: 1, halfTrust: 3, spread: 1 / 6, leastSharpness: 0.7 };

/** A phrase found in a text says less of a paper's field than a keyword or a cited journal, so a sharp fit follows chance. */
export const FOR_FOUND_NODES: Tuning = { priorPapers: 5, halfTrust: 15, spread: 1 / 3, leastSharpness: 0.3 };

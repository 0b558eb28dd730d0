/** How cautious a fit is. */
export interface Tuning {
  /** θ leans toward the uniform as if this many more papers had said nothing of the node. */
  priorPapers: number;
  /** A paper's shares should spread over one dimension and this fraction of D more, by their entropy. */
  spread: number;
  /** The least inverse temperature. Well separated fields may come out sharper than `spread` asks. */
  leastSharpness: number;
  /** A paper's weight falls by this factor with each later year that has papers. */
  decay: number;
  /**
   * Whether a year starts from a random θ, unless its window is large. A soft fit makes twins of the dimensions that a
   * young corpus has no use for, and going on from those never parts them.
   */
  startsAfresh: boolean;
}

export const FOR_GIVEN_NODES: Tuning = {
  priorPapers: 1,
  spread: 1 / 6,
  leastSharpness: 0.7,
  decay: 0.93,
  startsAfresh: false,
};

/** A phrase found in a text says less of a paper's field than a keyword or a cited journal, so a sharp fit follows chance. */
export const FOR_FOUND_NODES: Tuning = {
  priorPapers: 3,
  spread: 0.3,
  leastSharpness: 0.3,
  decay: 0.97,
  startsAfresh: true,
};

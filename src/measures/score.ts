export const CORE_MEASURES = ['CONTENT', 'CONTEXT', 'CAREER', 'TEAM', 'EXPEDITION'] as const;
export type CoreMeasure = (typeof CORE_MEASURES)[number];

/** Stored by position, so add new reasons at the end. */
export const UNSCORED_REASONS = [
  'NO_MODEL',
  'TOO_FEW_KNOWN_NODES',
  'NO_AUTHOR_HISTORY',
  'UNKNOWN_VENUE',
  'NOT_COMPUTED',
  'NO_PAIRS',
  'NO_EARLIER_PAPERS',
  'NO_VARIANCE',
  'NO_KEY_PHRASES',
  'TOO_FEW_EARLIER_TEXTS',
  'INCOMPLETE_WINDOW',
] as const;
export type UnscoredReason = (typeof UNSCORED_REASONS)[number];

/** A missing score is null with a reason: never 0, never NaN. */
export interface Score {
  score: number | null;
  /** How many nodes it was, or would have been, computed from. */
  size: number;
  unscoredReason: UnscoredReason | null;
}

export const scored = (score: number, size: number): Score => ({ score, size, unscoredReason: null });

export const unscored = (unscoredReason: UnscoredReason, size = 0): Score => ({
  score: null,
  size,
  unscoredReason,
});

export const LARGEST_SIZE = 0xffff;

/** One measure's scores for every paper of a corpus. */
export interface ScoreColumns {
  /** NaN where unscored. */
  scores: Float64Array;
  /** A set of more than `LARGEST_SIZE` nodes is ranked as one of that size. */
  sizes: Uint16Array;
  /** Where unscored, an index into `UNSCORED_REASONS`. */
  reasons: Uint8Array;
  /** Raw values keep their authors' meaning. Percentiles always rise with novelty. */
  lowerIsMoreNovel: boolean;
}

export function unscoredColumns(
  paperCount: number,
  reason: UnscoredReason,
  lowerIsMoreNovel = false,
): ScoreColumns {
  return {
    scores: new Float64Array(paperCount).fill(NaN),
    sizes: new Uint16Array(paperCount),
    reasons: new Uint8Array(paperCount).fill(UNSCORED_REASONS.indexOf(reason)),
    lowerIsMoreNovel,
  };
}

export function setScore(columns: ScoreColumns, paper: number, { score, size, unscoredReason }: Score): void {
  columns.scores[paper] = score ?? NaN;
  columns.sizes[paper] = Math.min(size, LARGEST_SIZE);
  columns.reasons[paper] = unscoredReason ? UNSCORED_REASONS.indexOf(unscoredReason) : 0;
}

export const scoreAt = ({ scores, sizes, reasons }: ScoreColumns, paper: number): Score =>
  Number.isNaN(scores[paper])
    ? unscored(UNSCORED_REASONS[reasons[paper]], sizes[paper])
    : scored(scores[paper], sizes[paper]);

import type { PaperRange } from './paper-range.js';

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
  /** What the adjusted rank compares, and among which size, where those are not `score` and `size`. */
  adjusted?: { score: number; size: number };
  /** How far the 90% interval reaches to either side of what the adjusted rank compares. NaN if that is not known. */
  margin?: number;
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
  /** Each `Score.adjusted`, for a measure that has them. */
  adjusted?: { scores: Float32Array; sizes: Uint16Array };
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

export function setScore(
  columns: ScoreColumns,
  paper: number,
  { score, size, unscoredReason, adjusted }: Score,
): void {
  columns.scores[paper] = score ?? NaN;
  columns.sizes[paper] = Math.min(size, LARGEST_SIZE);
  columns.reasons[paper] = unscoredReason ? UNSCORED_REASONS.indexOf(unscoredReason) : 0;
  if (!adjusted || !columns.adjusted) return;
  columns.adjusted.scores[paper] = adjusted.score;
  columns.adjusted.sizes[paper] = Math.min(adjusted.size, LARGEST_SIZE);
}

export const scoreAt = ({ scores, sizes, reasons }: ScoreColumns, paper: number): Score =>
  Number.isNaN(scores[paper])
    ? unscored(UNSCORED_REASONS[reasons[paper]], sizes[paper])
    : scored(scores[paper], sizes[paper]);

/** A scored paper's score, with all that a ranker reads. */
export const rankableScoreAt = (
  { scores, sizes, adjusted }: ScoreColumns,
  paper: number,
  margin = NaN,
): Score => ({
  score: scores[paper],
  size: sizes[paper],
  unscoredReason: null,
  adjusted: adjusted && { score: adjusted.scores[paper], size: adjusted.sizes[paper] },
  margin,
});

export const adjustedColumns = (paperCount: number): ScoreColumns['adjusted'] => ({
  scores: new Float32Array(paperCount),
  sizes: new Uint16Array(paperCount),
});

export function columnsOfScores(scores: Score[]): ScoreColumns {
  const columns = unscoredColumns(scores.length, 'NO_MODEL');
  if (scores.some(({ adjusted }) => adjusted)) columns.adjusted = adjustedColumns(scores.length);
  scores.forEach((score, at) => setScore(columns, at, score));
  return columns;
}

/** Copies the first scores of `from` to a range of `to`. */
export function copyScores(from: ScoreColumns, to: ScoreColumns, { start, end }: PaperRange): void {
  to.scores.set(from.scores.subarray(0, end - start), start);
  to.sizes.set(from.sizes.subarray(0, end - start), start);
  to.reasons.set(from.reasons.subarray(0, end - start), start);
  if (!from.adjusted || !to.adjusted) return;
  to.adjusted.scores.set(from.adjusted.scores.subarray(0, end - start), start);
  to.adjusted.sizes.set(from.adjusted.sizes.subarray(0, end - start), start);
}

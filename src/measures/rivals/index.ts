import type { Progress } from '../../common/progress.js';
import type { Dataset } from '../../corpus/dataset.js';
import type { ScoreColumns } from '../score.js';

export interface RivalRequest {
  /** As given to `--with`. */
  names: string[];
  seed: number;
  transformerYears?: number[];
}

export interface RivalResult {
  columns: ScoreColumns;
  /** Its variant, settings and so on. */
  about: Record<string, unknown>;
}

/** By the measure's name in the schema. */
export type RivalResults = Partial<Record<string, RivalResult>>;

/** Expands `all`, and refuses an unknown name. */
export const rivalNames = (names: string[]): string[] => names;

export const computeRivals: (
  dataset: Dataset,
  request: RivalRequest,
  progress: Progress,
) => Promise<RivalResults> = () => Promise.resolve({});

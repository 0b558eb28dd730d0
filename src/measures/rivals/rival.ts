import type { Progress } from '../../common/progress.js';
import type { Dataset } from '../../corpus/dataset.js';
import type { RivalMeasure } from '../measure.js';
import type { ScoreColumns } from '../score.js';

export interface RivalRequest {
  /** As given to `--with`. */
  names: string[];
  seed: number;
  /** The years that the Transformer scores. By default, all that have enough earlier papers. */
  transformerYears?: number[];
  /** The first papers, whole years of them, that are as in an earlier run. A rival that looks only back may copy their scores. */
  unchanged?: { paperCount: number; results: Partial<Record<RivalMeasure, ScoreColumns>> };
}

export interface AboutRival {
  /** Which of its authors' definitions is followed, in a sentence. */
  variant: string;
  settings: Record<string, string | number>;
  /** For a rival that is itself a model. */
  quality?: { year: number; auc: number | null; popularityAuc: number | null }[];
}

export interface RivalResult {
  columns: ScoreColumns;
  about: AboutRival;
}

export type RivalResults = Partial<Record<RivalMeasure, RivalResult>>;

/** One name for `--with`, which may give several measures. */
export type Rival = (
  dataset: Dataset,
  request: RivalRequest,
  progress: Progress,
) => RivalResults | Promise<RivalResults>;

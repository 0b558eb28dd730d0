import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { Dataset } from '../corpus/dataset.js';
import { withDatasetPool } from './dataset-pool.js';
import { scorePapers, type ScoredPapers, type ScoringTask } from './score-papers.js';

/** Fewer papers are scored before threads have started and warmed up. */
const WORTH_THREADS = 100_000;
/** One thread ranks what all the others score, and could not keep up with more. */
const MOST_THREADS = 4;

export interface Scorers {
  count: number;
  score: (task: ScoringTask) => Promise<ScoredPapers>;
}

/** Lends threads to score so many papers, where that is faster. The results are the same. */
export async function withScorers<Result>(
  dataset: Dataset,
  paperCount: number,
  work: (scorers: Scorers) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(availableParallelism(), MOST_THREADS);
  if (count < 2 || paperCount < WORTH_THREADS)
    return work({ count: 1, score: (task) => Promise.resolve(scorePapers(dataset, task)) });
  const threads = { module: new URL('scoring-thread.js', import.meta.url), threadCount: count };
  return withDatasetPool(dataset, threads, (pool: Piscina<ScoringTask, ScoredPapers>) =>
    work({ count, score: (task) => pool.run(task) }),
  );
}

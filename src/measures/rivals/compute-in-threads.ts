import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { sum } from 'simple-statistics';
import type { Progress } from '../../common/progress.js';
import { memoryBudget } from '../../common/settings.js';
import type { Dataset } from '../../corpus/dataset.js';
import { withDatasetPool } from '../dataset-pool.js';
import type { RivalResults } from './rival.js';

/** With fewer references and uses of concepts, the rivals end before threads have started and warmed up. */
const WORTH_THREADS = 200_000;
/** What each thread's own bags take for one of those. */
const BYTES_A_USE = 32;

export interface RivalTask {
  name: string;
  seed: number;
}

export interface RivalProgress {
  name: string;
  share: number;
}

/** How many threads so many rivals are worth, and have the memory for. */
export function threadsFor({ references, concepts }: Dataset, rivalCount: number): number {
  if (rivalCount < 2) return 1;
  const uses = sum([references, concepts.ofPaper].map(({ offsets }) => offsets.at(-1) ?? 0));
  if (uses < WORTH_THREADS) return 1;
  return Math.min(rivalCount, availableParallelism(), Math.ceil(memoryBudget() / (BYTES_A_USE * uses)));
}

/** Computes rivals side by side, with the results of computing them in turn. */
export function computeInThreads(
  dataset: Dataset,
  tasks: RivalTask[],
  threadCount: number,
  progress: Progress,
): Promise<RivalResults[]> {
  const shares = new Map<string, number>();
  function advance({ name, share }: RivalProgress): void {
    shares.set(name, Math.max(share, shares.get(name) ?? 0));
    progress('Computing rival measures', sum([...shares.values()]), tasks.length);
  }
  const module = new URL('rival-thread.js', import.meta.url);
  return withDatasetPool(dataset, { module, threadCount }, async (pool: Piscina<RivalTask, RivalResults>) => {
    pool.on('message', advance);
    // The last, Foster's, is among the slowest, and so must not start last.
    return (await Promise.all(tasks.toReversed().map((task) => pool.run(task)))).reverse();
  });
}

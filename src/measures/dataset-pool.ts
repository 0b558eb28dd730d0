import type { Piscina } from 'piscina';
import { toPortable } from '../common/portable.js';
import { poolModule } from '../common/workers.js';
import type { Dataset } from '../corpus/dataset.js';

/** Lends threads that run `module`, and have the dataset as their `workerData`. */
export async function withDatasetPool<Task, Answer, Result>(
  dataset: Dataset,
  { module, threadCount }: { module: URL; threadCount: number },
  work: (pool: Piscina<Task, Answer>) => Promise<Result>,
): Promise<Result> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Task, Answer>({
    ...poolModule(module),
    minThreads: threadCount,
    maxThreads: threadCount,
    workerData: toPortable(dataset),
  });
  try {
    return await work(pool);
  } finally {
    await pool.destroy();
  }
}

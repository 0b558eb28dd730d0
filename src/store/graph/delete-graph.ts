import type { Progress } from '../../common/progress.js';
import type { Lease } from '../lease.js';
import { stepOf, untilNoneLeft } from './batches.js';
import { NODES_OF_CORPUS } from './generations.js';

/** Deletes the corpus's nodes of every generation, with all that is attached to them. */
export async function deleteGraph(lease: Lease, progress: Progress): Promise<void> {
  const [[total]] = await lease.write((run) =>
    run<[number]>(`RETURN ${NODES_OF_CORPUS.map((match) => `COUNT { ${match} }`).join(' + ')}`, {
      corpus: lease.corpus,
    }),
  );
  const advance = stepOf(progress, 'Removing nodes', total);
  for (const match of NODES_OF_CORPUS)
    await untilNoneLeft(lease, `${match} WITH n LIMIT 1000 DETACH DELETE n`, {}, advance);
}

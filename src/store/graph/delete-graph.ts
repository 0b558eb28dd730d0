import type { Progress } from '../../common/progress.js';
import type { Lease } from '../lease.js';
import { stepOf, untilNoneLeft } from './batches.js';
import { LABELS, ownNode } from './shape.js';

/** Deletes the corpus's nodes of every generation, with all that is attached to them. */
export async function deleteGraph(lease: Lease, progress: Progress): Promise<void> {
  // Papers come first, and take the links with them.
  const matches = [
    ...LABELS.map((label) => ownNode('n', label)),
    '(n:SurprisalFormer {corpus: $corpus})',
  ].map((node) => `MATCH ${node} WHERE n.id IS NOT NULL`);
  const [[total]] = await lease.write((run) =>
    run<[number]>(`RETURN ${matches.map((match) => `COUNT { ${match} }`).join(' + ')}`, {
      corpus: lease.corpus,
    }),
  );
  const advance = stepOf(progress, 'Removing nodes', total);
  for (const match of matches)
    await untilNoneLeft(lease, `${match} WITH n LIMIT 1000 DETACH DELETE n`, {}, advance);
}

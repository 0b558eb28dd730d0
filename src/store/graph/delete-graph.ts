import type { Progress } from '../../common/progress.js';
import { StringTableBuilder } from '../../corpus/strings.js';
import type { Lease } from '../lease.js';
import { deleteNodes, findStoredNodes } from './nodes.js';

export async function deleteGraph(lease: Lease, progress: Progress): Promise<void> {
  const noIds = new StringTableBuilder().finish();
  for (const label of ['Paper', 'Author', 'Concept', 'Context'] as const) {
    const { stale } = await findStoredNodes(lease, label, noIds, 'name', () => undefined);
    let done = 0;
    await deleteNodes(lease, label, stale, (count) =>
      progress('Removing nodes', (done += count), stale.length),
    );
  }
}

import type { Progress } from '../../common/progress.js';
import { nodeCount, paperCount, type Dataset } from '../../corpus/dataset.js';
import type { JoinedPapers } from '../../corpus/join.js';
import { StringTableBuilder } from '../../corpus/strings.js';
import { markGraph } from '../corpus-state.js';
import type { Lease } from '../lease.js';
import { deleteNodes, findStoredNodes, storeNodes, type Label } from './nodes.js';
import { storePapers } from './papers.js';

function stepOf(progress: Progress, step: string, total: number): (count: number) => void {
  let done = 0;
  return (count) => progress(step, (done += count), total);
}

async function deleteStale(lease: Lease, stale: [Label, number[]][], progress: Progress): Promise<void> {
  const advance = stepOf(
    progress,
    'Removing nodes',
    stale.reduce((sum, [, ids]) => sum + ids.length, 0),
  );
  for (const [label, ids] of stale) await deleteNodes(lease, label, ids, advance);
}

/** Makes the property graph match the dataset, writing only what differs. */
export async function syncGraph(
  lease: Lease,
  corpus: { dataset: Dataset; papers: JoinedPapers },
  progress: Progress,
): Promise<void> {
  const { dataset } = corpus;
  await lease.write((run) => markGraph(run, lease.corpus, false));
  const total = nodeCount(dataset.authors) + nodeCount(dataset.concepts) + nodeCount(dataset.contexts);
  const advance = stepOf(progress, 'Storing authors, concepts and contexts', total);
  const authors = await storeNodes(lease, 'Author', dataset.authors, advance);
  const concepts = await storeNodes(lease, 'Concept', dataset.concepts, advance);
  const contexts = await storeNodes(lease, 'Context', dataset.contexts, advance);
  const targets = {
    authors: authors.internalIds,
    concepts: concepts.internalIds,
    contexts: contexts.internalIds,
  };
  const stalePapers = await storePapers(
    lease,
    corpus,
    targets,
    stepOf(progress, 'Storing papers', paperCount(dataset)),
  );
  await deleteStale(
    lease,
    [
      ['Paper', stalePapers],
      ['Author', authors.stale],
      ['Concept', concepts.stale],
      ['Context', contexts.stale],
    ],
    progress,
  );
}

export async function deleteGraph(lease: Lease, progress: Progress): Promise<void> {
  const noIds = new StringTableBuilder().finish();
  const stale: [Label, number[]][] = [];
  for (const label of ['Paper', 'Author', 'Concept', 'Context'] as const) {
    stale.push([label, (await findStoredNodes(lease, label, noIds, 'name', () => undefined)).stale]);
  }
  await deleteStale(lease, stale, progress);
}

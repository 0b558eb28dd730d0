import type { Progress } from '../../common/progress.js';
import { nodeCount, paperCount, type Dataset } from '../../corpus/dataset.js';
import type { Lease } from '../lease.js';
import { deleteNodes, storeNodes, type Label } from './nodes.js';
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

export interface GraphChange {
  /** The dataset that the graph is known to match. Null if the corpus is new, or if that is not known. */
  before: Dataset | null;
  after: Dataset;
  /** Rises with each attempt at an import. */
  generation: number;
  /** Whether the graph holds nothing of this corpus, not even from an import that was cut short. */
  isNew: boolean;
}

/** Makes the property graph match `after`, writing only what differs. */
export async function writeGraph(
  lease: Lease,
  { after: dataset }: GraphChange,
  progress: Progress,
): Promise<void> {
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
    dataset,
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

import { inBatches, stepOf } from '../batches.js';
import { removeEmbedding } from '../embeddings.js';
import { LABELS, matchOwnNode, type Label } from '../shape.js';
import { handOver, hasUsersData } from './hand-over.js';
import { deleteLinks, keepFormerLinks, readLinks, setUsersLinksApart } from './links.js';
import type { Update } from './update.js';

const NODES_A_BATCH = 1000;

const eachNode = (label: Label) => `UNWIND $ids AS id ${matchOwnNode('n', label, 'id')}`;

async function unlinkPapers({ links, write }: Update, ids: string[]): Promise<void> {
  const stored = await write(async (run) => {
    await setUsersLinksApart(run, ids);
    const found = [];
    for (const ofType of links) {
      const gone = await readLinks(run, ofType, ids);
      await keepFormerLinks(run, ofType.type, gone);
      found.push({ type: ofType.type, gone });
    }
    return found;
  });
  await write(async (run) => {
    for (const { type, gone } of stored) await deleteLinks(run, type, gone);
    await run(`${eachNode('Paper')} REMOVE n.digest`, { ids });
  });
}

/** A node that holds something of a user's, and has no successor to take it, stays hidden instead of being deleted. */
async function hideNodes(update: Update, label: Label, ids: string[]): Promise<void> {
  await update.write((run) =>
    run(`${eachNode(label)} SET n:SurprisalFormer, n.formerLabel = '${label}'`, { ids }),
  );
  await update.write(async (run) => {
    await handOver(run, update.dataset, label, ids);
    await run(
      `${eachNode(label)}
       SET n.untilGeneration = CASE WHEN NOT (${hasUsersData('n', label)}) THEN toInteger($generation) END
       REMOVE n:${label}:Surprisal ${label === 'Paper' ? '' : removeEmbedding('n')}`,
      { ids },
    );
  });
}

/** Takes the nodes that the dataset no longer has out of the graph, but not yet out of earlier generations. */
export async function removeNodes(update: Update): Promise<void> {
  const { plan, progress } = update;
  const total = LABELS.reduce((sum, label) => sum + plan[label].removed.count, plan.Paper.removed.count);
  const advance = stepOf(progress, 'Removing nodes', total);
  const forEachBatch = (label: Label, work: (ids: string[]) => Promise<void>) => {
    const { removed } = plan[label];
    const batch = async (start: number, end: number) => {
      await work(Array.from({ length: end - start }, (_, at) => removed.at(start + at)));
      advance(end - start);
    };
    return inBatches(removed.count, NODES_A_BATCH, batch, 1);
  };
  await forEachBatch('Paper', (ids) => unlinkPapers(update, ids));
  for (const label of LABELS) await forEachBatch(label, (ids) => hideNodes(update, label, ids));
}

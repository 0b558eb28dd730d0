import type { Progress } from '../../common/progress.js';
import type { Dataset } from '../../corpus/dataset.js';
import type { Lease } from '../lease.js';
import { suitsBulk } from './bulk/suits-bulk.js';
import { writeInBulk } from './bulk/write-in-bulk.js';
import { NODES_OF_CORPUS } from './generations.js';
import { graphRows } from './graph-rows.js';
import { countLinks } from './paper-links.js';
import { planFromDataset } from './plan/plan-from-dataset.js';
import { planFromGraph } from './plan/plan-from-graph.js';
import { planFromNothing, type Plan } from './plan/plan.js';
import { removeNodes } from './update/remove-nodes.js';
import { reviveNodes, storeNodes } from './update/store-nodes.js';
import { addPapers, changePapers } from './update/store-papers.js';
import { NodeMissing, writerOf } from './update/update.js';

export interface GraphChange {
  /** The dataset that the graph is known to match. Null if the corpus is new, or if that is not known. */
  before: Dataset | null;
  after: Dataset;
  /** Starts at 1, and rises with each attempt at an import. */
  generation: number;
  /** Whether the graph holds nothing of this corpus, not even from an import that was cut short. */
  isNew: boolean;
}

async function isEmpty(lease: Lease): Promise<boolean> {
  const holdsAny = NODES_OF_CORPUS.map((match) => `EXISTS { ${match} }`).join(' OR ');
  const [[holds]] = await lease.write((run) =>
    run<[boolean]>(`RETURN ${holdsAny}`, { corpus: lease.corpus }),
  );
  return !holds;
}

/** Makes the property graph match `after`, writing only what differs. Earlier generations stay readable. */
export async function writeGraph(
  lease: Lease,
  { before, after, generation, isNew }: GraphChange,
  progress: Progress,
): Promise<void> {
  async function carryOut(plan: Plan): Promise<void> {
    const update = {
      ...graphRows(after),
      plan,
      hasPast: !isNew && generation > 1,
      write: writerOf(lease, generation),
      progress,
    };
    if (!isNew) await reviveNodes(update);
    await storeNodes(update);
    await addPapers(update);
    await changePapers(update);
    await removeNodes(update);
  }

  const { home } = lease.database.address;
  if (!before && home && (await suitsBulk(lease, countLinks(after))) && (isNew || (await isEmpty(lease)))) {
    if (await writeInBulk(lease, home, after, generation, progress)) return;
  } else if (isNew) {
    return carryOut(planFromNothing(after));
  } else if (before) {
    try {
      return await carryOut(planFromDataset(before, after));
    } catch (error) {
      if (!(error instanceof NodeMissing)) throw error;
    }
  }
  await carryOut(await planFromGraph(lease, graphRows(after), progress));
}

import type { Progress } from '../../common/progress.js';
import type { Lease } from '../lease.js';
import { stepOf, untilNoneLeft } from './batches.js';
import { formerType } from './generations.js';
import { LINK_TYPES } from './shape.js';

/** Deletes the links and nodes that only earlier generations had. No request may still be reading one of those. */
export async function forgetGenerationsBefore(
  lease: Lease,
  generation: number,
  progress: Progress,
): Promise<void> {
  const links = `MATCH ()-[link:${LINK_TYPES.map(formerType).join('|')} {corpus: $corpus}]->()
    WHERE link.untilGeneration <= $generation`;
  const nodes = `MATCH (n:SurprisalFormer {corpus: $corpus}) WHERE n.id IS NOT NULL AND n.untilGeneration <= $generation`;
  const [[total]] = await lease.write((run) =>
    run<[number]>(`RETURN COUNT { ${links} } + COUNT { ${nodes} }`, { corpus: lease.corpus, generation }),
  );
  if (total === 0) return;
  const advance = stepOf(progress, 'Clearing replaced links', total);
  await untilNoneLeft(lease, `${links} WITH link LIMIT 20000 DELETE link`, { generation }, advance);
  await untilNoneLeft(
    lease,
    // A node that has come back has its labels again.
    `${nodes} WITH n LIMIT 5000 REMOVE n:SurprisalFormer, n.formerLabel, n.untilGeneration
     FOREACH (_ IN CASE WHEN NOT n:Surprisal THEN [1] END | DETACH DELETE n)`,
    { generation },
    advance,
  );
}

import { interruptible } from '../../../common/interruptible.js';
import type { Progress } from '../../../common/progress.js';
import type { Lease } from '../../lease.js';
import { withAside } from '../../managed/aside.js';
import { exclusively, type Layout } from '../../managed/layout.js';
import { LABELS } from '../shape.js';
import { withLeaseParked } from './parked-lease.js';
import { hashOfLog, replaceDatabase } from './replace-database.js';
import { isOwnSchema, readSchema } from './schema.js';
import { isWorthARestart } from './suits-bulk.js';

async function holdsNothingElse({ database, corpus }: Lease): Promise<boolean> {
  const [[holdsMore]] = await database.read<[boolean]>(
    `RETURN EXISTS {
       MATCH (n) WHERE NOT coalesce(
         n:SurprisalMigration OR (n:SurprisalCorpus AND n.name = $corpus) OR (n.corpus = $corpus AND
           n:(Surprisal&(${LABELS.join('|')}))|SurprisalFormer|SurprisalBlock|SurprisalLease), false)
     }`,
    { corpus },
  );
  return !holdsMore && isOwnSchema(await readSchema(database));
}

/**
 * Deletes a large corpus that is all the managed database holds, by starting the server on an empty one. Transactions
 * would take longer than the import did, and Neo4j would keep the disk. Tells whether it did.
 */
export async function startAfreshIfAlone(lease: Lease, progress: Progress): Promise<boolean> {
  const { home } = lease.database.address;
  if (!home || !(await isWorthARestart(lease.database))) return false;
  async function replaceIfAlone(layout: Layout, signal: AbortSignal): Promise<boolean> {
    const logHash = await hashOfLog(layout);
    if (!(await holdsNothingElse(lease))) return false;
    signal.throwIfAborted();
    return withAside(layout, (empty) => replaceDatabase(layout, empty, logHash, progress));
  }
  return exclusively(home, (layout) =>
    interruptible((signal) => withLeaseParked(lease, () => replaceIfAlone(layout, signal))),
  );
}

import type { Progress } from '../../../common/progress.js';
import type { Lease } from '../../lease.js';
import type { Layout } from '../../managed/layout.js';
import { migrate } from '../../migrations.js';
import { withLeaseParked } from './parked-lease.js';
import { hashOfLog, replaceDatabase } from './replace-database.js';
import { createSchema, isOwnSchema, readSchema } from './schema.js';

/** The lease's properties, if the database holds nothing but what this job has put there. */
async function leaseIfAlone({ database, corpus }: Lease): Promise<object | undefined> {
  const rows = await database.read<[object]>(
    `MATCH (l:SurprisalLease {corpus: $corpus}), (:SurprisalCorpus {name: $corpus})
     WHERE COUNT { () } = 2 + COUNT { (:SurprisalMigration) } AND COUNT { ()-[]->() } = 0 RETURN properties(l)`,
    { corpus },
  );
  return rows.at(0)?.[0];
}

/**
 * Where there is nothing to carry over, starts the server on the built database at once, which spares starting a second
 * one. The migrations are recorded last, so after a kill the next job builds the indexes. Call it inside `exclusively`.
 */
export async function takeOverIfEmpty(
  lease: Lease,
  layout: Layout,
  aside: Layout,
  progress: Progress,
): Promise<boolean> {
  const { database, corpus } = lease;
  if (!(await leaseIfAlone(lease))) return false;
  // Asked again once the log is watched, since another client may write meanwhile.
  return withLeaseParked(lease, async () => {
    const logHash = await hashOfLog(layout);
    const [properties, schema] = await Promise.all([leaseIfAlone(lease), readSchema(database)]);
    if (!properties || !isOwnSchema(schema) || !(await replaceDatabase(layout, aside, logHash, progress)))
      return false;
    await database.write((run) =>
      run(
        `MATCH (c:SurprisalCorpus {name: $corpus}) SET c.graphIsCurrent = false
         MERGE (l:SurprisalLease {corpus: $corpus}) ON CREATE SET l = $properties`,
        { corpus, properties },
      ),
    );
    await createSchema(database, schema, progress);
    await migrate(database);
    return true;
  });
}

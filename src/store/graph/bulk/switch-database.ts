import { isDeepStrictEqual } from 'node:util';
import type { Progress } from '../../../common/progress.js';
import type { Database } from '../../connection.js';
import type { Lease } from '../../lease.js';
import type { Layout } from '../../managed/layout.js';
import { start, type Credentials } from '../../managed/server.js';
import { inGroups, stepOf } from '../batches.js';
import { CannotCarry } from './cannot-carry.js';
import { copyDatabase } from './copy-database.js';
import { withLeaseParked } from './parked-lease.js';
import { hashOfLog, replaceDatabase } from './replace-database.js';
import { readSchema, type Schema } from './schema.js';
import { countEverything, otherJobs } from './suits-bulk.js';

const ATTEMPTS = 3;

/** A database that was built beside the present one, and its running server. */
export interface Built {
  aside: Layout;
  database: Database;
  credentials: Credentials;
  schema: Schema;
}

/**
 * Copies all that the present database holds into the built one, and starts the server on that instead.
 * If anyone commits between the copy and the stop, the copy is made again. Call it inside `exclusively`.
 */
export async function switchDatabase(
  lease: Lease,
  layout: Layout,
  built: Built,
  progress: Progress,
): Promise<void> {
  async function tryToSwitch(): Promise<boolean> {
    const present = await start(layout, progress);
    const logBeforeCopy = await hashOfLog(layout);
    if ((await otherJobs(lease)).length > 0) throw new CannotCarry('another job is writing');
    if (!isDeepStrictEqual(await readSchema(lease.database), built.schema))
      throw new CannotCarry('its indexes have changed');
    const advance = stepOf(
      progress,
      'Copying what the database holds',
      await countEverything(lease.database),
    );
    const copies = await copyDatabase(present, built.credentials, advance);
    if (await replaceDatabase(layout, built.aside, logBeforeCopy, progress)) return true;
    await inGroups(copies, 2000, (ids) =>
      built.database.write((run) =>
        run('UNWIND $ids AS id MATCH (n) WHERE id(n) = toInteger(id) DETACH DELETE n', { ids }),
      ),
    );
    return false;
  }
  await withLeaseParked(lease, async () => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) if (await tryToSwitch()) return;
    throw new CannotCarry('another program keeps writing to it');
  });
}

import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { cp, readdir, rm } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { silent, type Progress } from '../../../common/progress.js';
import type { Database } from '../../connection.js';
import type { Lease } from '../../lease.js';
import { replaceData } from '../../managed/aside.js';
import type { Layout } from '../../managed/layout.js';
import { stop } from '../../managed/process.js';
import { start, type Credentials } from '../../managed/server.js';
import { inGroups, stepOf } from '../batches.js';
import { CannotCarry } from './cannot-carry.js';
import { copyDatabase } from './copy-database.js';
import { readSchema, type Schema } from './schema.js';
import { countEverything, otherJobs } from './suits-bulk.js';

const ATTEMPTS = 3;
/** How long the lease holds without its heartbeat. A job on this machine need not wait for it if its holder is dead. */
const PARKED_FOR_MS = 15 * 60_000;

/** A database that was built beside the present one, and its running server. */
export interface Built {
  aside: Layout;
  database: Database;
  credentials: Credentials;
  schema: Schema;
}

/** A hash of the newest transaction log, which every commit changes. Its size may not, since the importer reserves room. */
async function hashOfLog({ data }: Layout): Promise<string> {
  const folder = join(data, 'transactions', 'neo4j');
  const versions = (await readdir(folder)).map((name) =>
    Number(/^neostore\.transaction\.db\.(\d+)$/.exec(name)?.[1] ?? 0),
  );
  const newest = `neostore.transaction.db.${Math.max(...versions)}`;
  const hash = createHash('sha1').update(newest);
  for await (const bytes of createReadStream(join(folder, newest), { highWaterMark: 1 << 20 }))
    hash.update(bytes as Buffer);
  return hash.digest('hex');
}

/** Under another token the lease is still ours, but its heartbeat finds nothing to write. */
async function withLeaseParked<Result>(lease: Lease, work: () => Promise<Result>): Promise<Result> {
  const { corpus, database } = lease;
  const [[token]] = await lease.write((run) =>
    run<[string]>('MATCH (l:SurprisalLease {corpus: $corpus}) RETURN l.token', { corpus }),
  );
  const rename = (from: string, to: string, aheadMs: number) =>
    database.write((run) =>
      run(
        `MATCH (l:SurprisalLease {corpus: $corpus, token: $from})
         SET l.token = $to, l.renewedAt = timestamp() + toInteger($aheadMs)`,
        { corpus, from, to, aheadMs },
      ),
    );
  await rename(token, `${token} parked`, PARKED_FOR_MS);
  try {
    return await work();
  } finally {
    await rename(`${token} parked`, token, 0);
  }
}

/** The system database holds the logins, which stay as they are. */
async function keepLogins(layout: Layout, aside: Layout): Promise<void> {
  for (const folder of ['databases', 'transactions'])
    await rm(join(aside.data, folder, 'system'), { recursive: true });
  const isOutsideGraph = (path: string) => relative(layout.data, path).split(sep)[1] !== 'neo4j';
  await cp(layout.data, aside.data, { recursive: true, filter: isOutsideGraph });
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
  const { aside } = built;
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
    progress('Switching to the new database', 0, 1);
    try {
      await stop(layout);
      if ((await hashOfLog(layout)) === logBeforeCopy) {
        await stop(aside);
        await keepLogins(layout, aside);
        await replaceData(layout, aside);
        return true;
      }
    } finally {
      await start(layout, silent);
    }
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

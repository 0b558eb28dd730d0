import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { cp, readdir, rm } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { silent, type Progress } from '../../../common/progress.js';
import { replaceData } from '../../managed/aside.js';
import type { Layout } from '../../managed/layout.js';
import { stop } from '../../managed/process.js';
import { start } from '../../managed/server.js';

/** A hash of the newest transaction log, which every commit changes. Its size may not, since the importer reserves room. */
export async function hashOfLog({ data }: Layout): Promise<string> {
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

/** The system database holds the logins, which stay as they are. */
async function keepLogins(layout: Layout, aside: Layout): Promise<void> {
  for (const folder of ['databases', 'transactions'])
    await rm(join(aside.data, folder, 'system'), { recursive: true, force: true });
  const isOutsideGraph = (path: string) => relative(layout.data, path).split(sep)[1] !== 'neo4j';
  await cp(layout.data, aside.data, { recursive: true, filter: isOutsideGraph });
}

/** Restarts the server on the data of `aside`, unless anyone has committed since `logHash` was taken. Tells whether it did. */
export async function replaceDatabase(
  layout: Layout,
  aside: Layout,
  logHash: string,
  progress: Progress,
): Promise<boolean> {
  progress('Switching to the new database', 0, 1);
  try {
    await stop(layout);
    if ((await hashOfLog(layout)) !== logHash) return false;
    await stop(aside);
    await keepLogins(layout, aside);
    await replaceData(layout, aside);
    return true;
  } finally {
    await start(layout, silent);
  }
}

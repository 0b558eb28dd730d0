import { existsSync } from 'node:fs';
import { open, rename, rm, stat, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { Database } from '../connection.js';
import { runAdminTool } from './admin-tool.js';
import { replaceData, withAside } from './aside.js';
import { interruptible } from '../../common/interruptible.js';
import { exclusively, layoutOf, type Layout } from './layout.js';
import { memoryFor } from './memory.js';
import { stop } from './process.js';
import { runningJobs } from './running-jobs.js';
import { managedStatus, start } from './server.js';

interface Options {
  /** Allows replacing what is already there. */
  force?: boolean;
  progress: Progress;
}

const hasData = (layout: Layout): boolean =>
  existsSync(join(layout.data, 'databases', 'neo4j')) || existsSync(layout.restoredData);

async function refuseWhileJobsRun(home: string): Promise<void> {
  const status = await managedStatus(home);
  if (status.state !== 'running') return;
  const database = new Database({ ...status, isManaged: true });
  // A server that cannot answer has no job to lose, and may be the reason for a restore.
  const running = (await runningJobs(database).catch(() => [])).at(0);
  await database.close();
  if (!running) return;
  throw new UserError(
    `This has to stop Neo4j, and a job is writing to "${running.corpus}": ${running.job}, process ${running.pid}. ` +
      'Run this again when it has ended.',
    'CONFLICT',
  );
}

/** Writes a standard Neo4j dump and returns its size. Community dumps only offline, so the server pauses. */
export async function backUpManaged(
  home: string,
  file: string,
  { force, progress }: Options,
): Promise<number> {
  if (!hasData(layoutOf(home))) {
    throw new UserError(`There is no database in ${home} to back up. Check SURPRISAL_HOME.`, 'NOT_FOUND');
  }
  if (existsSync(file) && !force)
    throw new UserError(`${file} exists. Add --force to replace it.`, 'CONFLICT');

  async function dump(layout: Layout, output: FileHandle, signal: AbortSignal): Promise<void> {
    // After a crash, only a start and a clean stop leave a store that can be dumped.
    const { started } = await start(layout, progress);
    await refuseWhileJobsRun(home);
    await stop(layout);
    try {
      await runAdminTool(layout, 'Writing the backup', ['dump', '--to-stdout', 'neo4j'], {
        progress,
        signal,
        output,
      });
      await output.sync();
    } finally {
      if (!started) await start(layout, progress);
    }
  }

  await exclusively(home, (layout) =>
    interruptible(async (signal) => {
      const partial = `${file}.${process.pid}.part`;
      const output = await openFile(partial, 'w');
      try {
        await dump(layout, output, signal).finally(() => output.close());
        await rename(partial, file);
      } finally {
        await rm(partial, { force: true });
      }
    }),
  );
  return (await stat(file)).size;
}

/** Replaces the database by a dump. The dump is unpacked and checked aside, so a bad one changes nothing. */
export async function restoreManaged(
  home: string,
  file: string,
  { force, progress }: Options,
): Promise<void> {
  const input = await openFile(file, 'r');

  async function restore(layout: Layout, aside: Layout, signal: AbortSignal): Promise<void> {
    const load = ['load', '--from-stdin', '--verbose', 'neo4j'];
    await runAdminTool(aside, `Reading ${file} as a Neo4j dump`, load, { progress, signal, input });
    const check = ['check', '--verbose', `--max-off-heap-memory=${memoryFor().pageCache}m`, 'neo4j'];
    await runAdminTool(aside, 'Checking the backup', check, { progress, signal });
    await refuseWhileJobsRun(home);
    signal.throwIfAborted();
    const wasRunning = await stop(layout);
    await replaceData(layout, aside);
    if (wasRunning) await start(layout, progress);
  }

  await exclusively(home, async (layout) => {
    if (hasData(layout) && !force) {
      throw new UserError(
        `${layout.root} already holds a database. Add --force to replace all of it, or set SURPRISAL_HOME to a new folder.`,
        'CONFLICT',
      );
    }
    await refuseWhileJobsRun(home);
    await interruptible((signal) => withAside(layout, (aside) => restore(layout, aside, signal)));
  }).finally(() => input.close());
}

const openFile = (file: string, flags: 'r' | 'w'): Promise<FileHandle> =>
  open(file, flags, 0o600).catch((error: unknown) => {
    throw new UserError(`Cannot ${flags === 'r' ? 'read' : 'write'} the backup: ${messageOf(error)}`);
  });

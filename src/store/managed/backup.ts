import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, stat, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { messageOf, UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { ensureJars } from './jars.js';
import { causeIn, findJava, javaArguments, javaEnvironment } from './java.js';
import { adoptRestoredData, exclusively, layoutOf, type Layout } from './layout.js';
import { memoryFor } from './memory.js';
import { stop } from './process.js';
import { start } from './server.js';

interface Options {
  /** Allows replacing what is already there. */
  force?: boolean;
  progress: Progress;
}

const hasData = (layout: Layout): boolean =>
  existsSync(join(layout.data, 'databases', 'neo4j')) || existsSync(layout.restoredData);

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
  const partial = `${file}.part`;
  const output = await openFile(partial, 'w');
  try {
    await exclusively(home, async (layout) => {
      const admin = await adminTool(home, layout.root, progress);
      // After a crash, only a start and a clean stop leave a store that can be dumped.
      const { started } = await start(layout, progress);
      await stop(layout);
      try {
        await admin('Writing the backup', ['dump', '--to-stdout'], { output });
        await output.sync();
      } finally {
        if (!started) await start(layout, progress);
      }
    });
    await rename(partial, file);
    return (await stat(file)).size;
  } finally {
    await output.close();
    await rm(partial, { force: true });
  }
}

/** Replaces the database by a dump. The dump is unpacked and checked aside, so a bad one changes nothing. */
export async function restoreManaged(
  home: string,
  file: string,
  { force, progress }: Options,
): Promise<void> {
  const input = await openFile(file, 'r');
  await exclusively(home, async (layout) => {
    if (hasData(layout) && !force) {
      throw new UserError(
        `${layout.root} already holds a database. Add --force to replace all of it, or set SURPRISAL_HOME to a new folder.`,
        'CONFLICT',
      );
    }
    const aside = join(layout.root, 'restoring');
    await rm(aside, { recursive: true, force: true });
    await mkdir(join(aside, 'conf'), { recursive: true });
    try {
      const admin = await adminTool(home, aside, progress);
      await admin(`Reading ${file} as a Neo4j dump`, ['load', '--from-stdin', '--verbose'], { input });
      await admin('Checking the backup', [
        'check',
        '--verbose',
        `--max-off-heap-memory=${memoryFor().pageCache}m`,
      ]);
      const wasRunning = await stop(layout);
      await adoptRestoredData(layout);
      await rename(join(aside, 'data'), layout.restoredData);
      await adoptRestoredData(layout);
      if (wasRunning) await start(layout, progress);
    } finally {
      await rm(aside, { recursive: true, force: true });
    }
  }).finally(() => input.close());
}

const openFile = (file: string, flags: 'r' | 'w'): Promise<FileHandle> =>
  open(file, flags, 0o600).catch((error: unknown) => {
    throw new UserError(`Cannot ${flags === 'r' ? 'read' : 'write'} the backup: ${messageOf(error)}`);
  });

/** Runs `neo4j-admin database …` on the database under `neo4jHome`. */
async function adminTool(home: string, neo4jHome: string, progress: Progress) {
  const java = await findJava();
  const tool = javaArguments(await ensureJars(home, progress), memoryFor().heap, 'org.neo4j.cli.AdminTool');
  return async (step: string, command: string[], files: { input?: FileHandle; output?: FileHandle } = {}) => {
    progress(step, 0, 1);
    const child = spawn(java.path, [...tool, 'database', ...command, 'neo4j'], {
      cwd: neo4jHome,
      env: { ...javaEnvironment(), NEO4J_HOME: neo4jHome, NEO4J_CONF: join(neo4jHome, 'conf') },
      stdio: [files.input?.fd ?? 'ignore', files.output?.fd ?? 'ignore', 'pipe'],
    });
    const [errors] = await Promise.all([child.stderr && text(child.stderr), once(child, 'close')]);
    if (child.exitCode !== 0) {
      throw new UserError(`${step} failed, and the database is as it was: ${causeIn(errors ?? '')}`);
    }
    progress(step, 1, 1);
  };
}

import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { ensureJars } from './installer/jars.js';
import { causeIn, compilerArguments, findJava, javaArguments, javaEnvironment } from './java.js';
import type { Layout } from './layout.js';
import { memoryFor } from './memory.js';

interface Options {
  progress: Progress;
  signal: AbortSignal;
  /** In megabytes. */
  heap?: number;
  input?: FileHandle;
  output?: FileHandle;
  /** Is given what the tool prints, if that does not go to `output`. */
  onOutput?: (text: string) => void;
}

/** Runs `neo4j-admin database …` on the stopped database of `layout`, in its root folder. */
export async function runAdminTool(
  layout: Layout,
  step: string,
  command: string[],
  { progress, signal, heap = memoryFor().heap, input, output, onOutput }: Options,
): Promise<void> {
  const java = await findJava();
  const tool = javaArguments(await ensureJars(layout.home, progress), heap, 'org.neo4j.cli.AdminTool');
  progress(step, 0, 1);
  signal.throwIfAborted();
  // The property only marks the process as this folder's.
  const child = spawn(
    java.path,
    [`-Dsurprisal.root=${layout.root}`, ...compilerArguments(layout), ...tool, 'database', ...command],
    {
      cwd: layout.root,
      env: { ...javaEnvironment(), NEO4J_HOME: layout.root, NEO4J_CONF: layout.conf },
      stdio: [input?.fd ?? 'ignore', output?.fd ?? (onOutput ? 'pipe' : 'ignore'), 'pipe'],
      signal,
      killSignal: 'SIGKILL',
    },
  );
  // After an abort too, the files are free only once the tool has gone.
  const closed = new Promise((resolve) => child.on('close', resolve).on('error', () => undefined));
  writeFileSync(layout.lastTool, JSON.stringify({ pid: child.pid }));
  if (onOutput) child.stdout?.setEncoding('utf8').on('data', onOutput);
  const [errors] = await Promise.all([child.stderr && text(child.stderr), closed]);
  signal.throwIfAborted();
  if (child.exitCode !== 0) {
    throw new UserError(`${step} failed, and the database is as it was: ${causeIn(errors ?? '')}`);
  }
  progress(step, 1, 1);
}

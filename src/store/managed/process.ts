import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import getPort from 'get-port';
import type { Progress } from '../../common/progress.js';
import { ensurePassword, HOST, writeConfiguration } from './configuration.js';
import { ensureJars } from './jars.js';
import { findJava, javaArguments, javaEnvironment } from './java.js';
import type { Layout } from './layout.js';
import { memoryFor } from './memory.js';

/** The last server started in a home. It may be dead, and its pid may now be another program's. */
export interface Run {
  pid: number;
  port: number;
}

export const POLL_MS = 50;
const CLEAN_STOP_MS = 120_000;

const homeArgument = (layout: Layout): string => `--home-dir=${layout.root}`;

export const lastRun = (layout: Layout): Promise<Run | undefined> =>
  readFile(layout.lastRun, 'utf8')
    .then((text) => JSON.parse(text) as Run)
    .catch(() => undefined);

/** Starts a server that outlives this command. It is not ready yet on return. */
export async function launch(layout: Layout, progress: Progress): Promise<Run> {
  const memory = memoryFor();
  const java = await findJava();
  const jars = await ensureJars(layout.home, progress);
  // Below the range that systems give to outgoing connections, a port is likely to be free next time too.
  const wanted = [(await lastRun(layout))?.port ?? [], randomInt(20_000, 32_000)].flat();
  const port = await getPort({ host: HOST, port: wanted });
  await writeConfiguration(layout, port, memory.pageCache);
  await ensurePassword(layout);

  const log = openSync(layout.log, 'w');
  const server = spawn(
    java.path,
    [
      ...javaArguments(jars, memory.heap, 'org.neo4j.server.CommunityEntryPoint'),
      `--config-dir=${layout.conf}`,
      '--console-mode',
      homeArgument(layout),
    ],
    {
      cwd: layout.root,
      env: javaEnvironment(),
      detached: true,
      stdio: ['ignore', log, log],
      windowsHide: true,
    },
  );
  closeSync(log);
  await once(server, 'spawn');
  server.unref();
  const run = { pid: Number(server.pid), port };
  writeFileSync(layout.lastRun, JSON.stringify(run));
  return run;
}

/** Whether the run's pid is alive and is still this home's Neo4j. */
export async function isAlive(layout: Layout, { pid }: Run): Promise<boolean> {
  const command = await commandLineOf(pid).catch(() => '');
  return command.replace(/["\s\0]+$/, '').endsWith(homeArgument(layout));
}

async function commandLineOf(pid: number): Promise<string> {
  if (process.platform === 'linux') return readFile(`/proc/${pid}/cmdline`, 'utf8');
  const [program, ...options] =
    process.platform === 'win32'
      ? ['powershell', '-NoProfile', `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CommandLine`]
      : ['ps', '-ww', '-o', 'args=', '-p', String(pid)];
  return (await promisify(execFile)(program, options)).stdout;
}

/** Asks the server to stop, and waits until it has. One that hangs is killed, and recovers from its log. */
export async function terminate(layout: Layout, run: Run): Promise<void> {
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    if (!(await isAlive(layout, run))) return;
    process.kill(run.pid, signal);
    const deadline = Date.now() + CLEAN_STOP_MS;
    while (Date.now() < deadline && (await isAlive(layout, run))) await sleep(POLL_MS);
  }
}

import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { readFile, rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import getPort, { clearLockedPorts } from 'get-port';
import type { Progress } from '../../common/progress.js';
import { ensurePassword, HOST, writeConfiguration } from './configuration.js';
import { ensureJars } from './installer/jars.js';
import { compilerArguments, findJava, javaArguments, javaEnvironment } from './java.js';
import { adoptRestoredData, type Layout } from './layout.js';
import { memoryFor } from './memory.js';

/** The last server started in a home. It may be dead, and its pid may now be another program's. */
export interface Run {
  pid: number;
  port: number;
}

export const POLL_MS = 50;
const PORT_WAIT_MS = 2000;
const CLEAN_STOP_MS = 120_000;

const homeArgument = (layout: Layout): string => `--home-dir=${layout.root}`;

const lastRun = (layout: Layout): Promise<Run | undefined> =>
  readFile(layout.lastRun, 'utf8')
    .then((text) => JSON.parse(text) as Run)
    .catch(() => undefined);

export async function liveRun(layout: Layout): Promise<Run | undefined> {
  const run = await lastRun(layout);
  return run && (await isAlive(layout, run)) ? run : undefined;
}

/** Starts a server that outlives this command. It is not ready yet on return. */
export async function launch(layout: Layout, progress: Progress): Promise<Run> {
  const memory = memoryFor();
  const java = await findJava();
  const jars = await ensureJars(layout.home, progress);
  const port = await choosePort((await lastRun(layout))?.port);
  await adoptRestoredData(layout);
  // A new database mostly stays small until a bulk import, which starts the server again.
  const isShortLived = layout.isShortLived ?? !existsSync(layout.data);
  await writeConfiguration(layout, port, memory.pageCache);
  await ensurePassword(layout);

  // Both logs then speak of this run alone.
  if (existsSync(layout.debugLog)) await rename(layout.debugLog, `${layout.debugLog}.previous`);
  const log = openSync(layout.log, 'w');
  const server = spawn(
    java.path,
    [
      ...compilerArguments({ isShortLived }),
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

/** The last port if possible, so that running clients reconnect. A killed server holds on to it for a moment. */
async function choosePort(last: number | undefined): Promise<number> {
  // get-port would otherwise pass over a port that it gave this process before.
  clearLockedPorts();
  for (let waited = 0; last && waited < PORT_WAIT_MS; waited += POLL_MS) {
    if ((await getPort({ host: HOST, port: last })) === last) return last;
    await sleep(POLL_MS);
  }
  // Below the range that systems give to outgoing connections, a port is likely to be free next time too.
  return getPort({ host: HOST, port: randomInt(20_000, 32_000) });
}

/** Whether the run's pid is alive and is still this home's Neo4j. */
export async function isAlive(layout: Layout, { pid }: Run): Promise<boolean> {
  const command = await commandLineOf(pid).catch(() => '');
  return command.replace(/["\s\0]+$/, '').endsWith(homeArgument(layout));
}

export async function commandLineOf(pid: number): Promise<string> {
  if (process.platform === 'linux') return readFile(`/proc/${pid}/cmdline`, 'utf8');
  const [program, ...options] =
    process.platform === 'win32'
      ? ['powershell', '-NoProfile', `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CommandLine`]
      : ['ps', '-ww', '-o', 'args=', '-p', String(pid)];
  return (await promisify(execFile)(program, options)).stdout;
}

/** Returns whether there was a server, once it is gone. One that hangs is killed, and recovers at its next start. */
export async function stop(layout: Layout): Promise<boolean> {
  const run = await liveRun(layout);
  if (!run) return false;
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    if (await isAlive(layout, run)) process.kill(run.pid, signal);
    const deadline = Date.now() + CLEAN_STOP_MS;
    while (Date.now() < deadline && (await isAlive(layout, run))) await sleep(POLL_MS);
  }
  return true;
}

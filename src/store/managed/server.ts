import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { discardAbandoned } from './aside.js';
import { HOST, readPassword, USERNAME } from './configuration.js';
import { causeIn } from './java.js';
import { exclusively, layoutOf, type Layout } from './layout.js';
import { isAlive, launch, liveRun, POLL_MS, stop, type Run } from './process.js';

export interface Credentials {
  uri: string;
  username: string;
  password: string;
}

export type ManagedStatus =
  { state: 'stopped' } | ({ state: 'starting' | 'running' | 'stopping' } & Run & Credentials);

// Recovery after a crash in the middle of a large import can take minutes.
const START_TIMEOUT_MINUTES = 10;

/** Starts this home's Neo4j unless it is running. `started` says whether this call did so. */
export async function startManaged(
  home: string,
  progress: Progress,
): Promise<Credentials & { started: boolean }> {
  await discardAbandoned(layoutOf(home));
  const status = await managedStatus(home);
  if (status.state !== 'running') return exclusively(home, (layout) => start(layout, progress));
  return { uri: status.uri, username: status.username, password: status.password, started: false };
}

/** Starts this home's Neo4j if it died, and not if it was stopped on purpose. Returns whether it did. */
export async function reviveManaged(home: string, progress: Progress): Promise<boolean> {
  const hasDied = async (layout: Layout) =>
    existsSync(layout.log) && !(await liveRun(layout)) && (await stateOf(layout)) !== 'stopping';
  if (!(await hasDied(layoutOf(home)))) return false;
  return exclusively(
    home,
    async (layout) => (await hasDied(layout)) && (await start(layout, progress)).started,
  );
}

/** Returns whether there was a server to stop. */
export async function stopManaged(home: string): Promise<boolean> {
  await discardAbandoned(layoutOf(home));
  return (await liveRun(layoutOf(home))) !== undefined && exclusively(home, stop);
}

/** Starts nothing and writes nothing. */
export async function managedStatus(home: string): Promise<ManagedStatus> {
  const layout = layoutOf(home);
  const run = await liveRun(layout);
  if (!run) return { state: 'stopped' };
  return { state: await stateOf(layout), ...run, ...(await credentialsOf(layout, run)) };
}

/** Like `startManaged`, for a caller that is inside `exclusively`. */
export async function start(layout: Layout, progress: Progress): Promise<Credentials & { started: boolean }> {
  if ((await liveRun(layout)) && (await stateOf(layout)) === 'stopping') await stop(layout);
  const live = await liveRun(layout);
  const run = live ?? (await launch(layout, progress));
  if ((await stateOf(layout)) !== 'running') {
    progress('Starting Neo4j', 0, 1);
    await waitUntilReady(layout, run);
    await refuseDamagedStore(layout);
    progress('Starting Neo4j', 1, 1);
  }
  return { ...(await credentialsOf(layout, run)), started: !live };
}

const credentialsOf = async (layout: Layout, { port }: Run): Promise<Credentials> => ({
  uri: `bolt://${HOST}:${port}`,
  username: USERNAME,
  password: await readPassword(layout),
});

const readLog = (layout: Layout): Promise<string> => readFile(layout.log, 'utf8');

async function stateOf(layout: Layout) {
  const log = await readLog(layout);
  if (/INFO +(Neo4j Server shutdown initiated|Stopping\.\.\.)/.test(log)) return 'stopping';
  return /INFO +Started\.$/m.test(log) ? 'running' : 'starting';
}

async function waitUntilReady(layout: Layout, run: Run): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MINUTES * 60_000;
  let misses = 0;
  while ((await stateOf(layout)) !== 'running') {
    // A process shows no command line while it executes a new program, as Java's launchers do.
    misses = (await isAlive(layout, run)) ? 0 : misses + 1;
    if (misses === 5) {
      throw new UserError(
        `Neo4j did not start: ${causeIn(await readLog(layout))}\nIts log is ${layout.log}.`,
        'UNAVAILABLE',
      );
    }
    if (Date.now() > deadline) {
      throw new UserError(
        `Neo4j is not ready after ${START_TIMEOUT_MINUTES} minutes. Its log is ${layout.log}. ` +
          'Run the command again to wait longer, or `surprisal db stop` to give up.',
        'UNAVAILABLE',
      );
    }
    await sleep(POLL_MS);
  }
}

/** Neo4j says "Started." even when it could not open the data. */
async function refuseDamagedStore(layout: Layout): Promise<void> {
  const log = await readFile(layout.debugLog, 'utf8');
  if (!/ ERROR .* Failed to start DatabaseId/.test(log)) return;
  await stop(layout);
  throw new UserError(
    `Neo4j could not open its data: ${causeIn(log)}\nIts log is ${layout.debugLog}. ` +
      'If the files are damaged, run `surprisal db restore FILE --force`.',
    'UNAVAILABLE',
  );
}

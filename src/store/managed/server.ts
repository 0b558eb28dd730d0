import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { HOST, readPassword, USERNAME } from './configuration.js';
import { exclusively, layoutOf, type Layout } from './layout.js';
import { isAlive, lastRun, launch, POLL_MS, terminate, type Run } from './process.js';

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
  const status = await managedStatus(home);
  if (status.state !== 'running') return exclusively(home, (layout) => start(layout, progress));
  return { uri: status.uri, username: status.username, password: status.password, started: false };
}

/** Returns whether there was a server to stop. */
export async function stopManaged(home: string): Promise<boolean> {
  return (await managedStatus(home)).state !== 'stopped' && exclusively(home, stop);
}

/** Starts nothing and writes nothing. */
export async function managedStatus(home: string): Promise<ManagedStatus> {
  const layout = layoutOf(home);
  const run = await lastRun(layout);
  if (!run || !(await isAlive(layout, run))) return { state: 'stopped' };
  return { state: stateIn(await readLog(layout)), ...run, ...(await credentialsOf(layout, run)) };
}

/** Like `startManaged`, for a caller that is inside `exclusively`. */
export async function start(layout: Layout, progress: Progress): Promise<Credentials & { started: boolean }> {
  const status = await managedStatus(layout.home);
  if (status.state === 'stopping') await terminate(layout, status);
  const started = status.state === 'stopped' || status.state === 'stopping';
  const run = started ? await launch(layout, progress) : status;
  progress('Starting Neo4j', 0, 1);
  await waitUntilReady(layout, run);
  progress('Starting Neo4j', 1, 1);
  return { ...(await credentialsOf(layout, run)), started };
}

/** Like `stopManaged`, for a caller that is inside `exclusively`. */
export async function stop(layout: Layout): Promise<boolean> {
  const status = await managedStatus(layout.home);
  if (status.state === 'stopped') return false;
  await terminate(layout, status);
  return true;
}

const credentialsOf = async (layout: Layout, { port }: Run): Promise<Credentials> => ({
  uri: `bolt://${HOST}:${port}`,
  username: USERNAME,
  password: await readPassword(layout),
});

const readLog = (layout: Layout): Promise<string> => readFile(layout.log, 'utf8');

function stateIn(log: string) {
  if (/INFO +(Neo4j Server shutdown initiated|Stopping\.\.\.)/.test(log)) return 'stopping';
  return /INFO +Started\.$/m.test(log) ? 'running' : 'starting';
}

async function waitUntilReady(layout: Layout, run: Run): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MINUTES * 60_000;
  while (stateIn(await readLog(layout)) !== 'running') {
    if (!(await isAlive(layout, run))) {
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

/** The deepest cause in Java's output, else its last error, else its last lines. */
export function causeIn(log: string): string {
  const lastMatch = (pattern: RegExp) => [...log.matchAll(pattern)].at(-1)?.[1];
  return (
    lastMatch(/^Caused by: (.+)/gm) ??
    lastMatch(/ ERROR +(.+)/g) ??
    (log.trim().split('\n').slice(-3).join(' ') || 'it ended without a message.')
  );
}

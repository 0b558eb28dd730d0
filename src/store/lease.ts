import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../common/errors.js';
import { hasEnded } from '../common/has-ended.js';
import { startWorker } from '../common/workers.js';
import type { Database, Run } from './connection.js';
import type { HeartbeatTask } from './lease-heartbeat.js';
import { migrate } from './migrations.js';

const RENEW_EVERY_MS = 1000;
const EXPIRES_AFTER_MS = 15_000;

/** The right to write to one corpus. */
export interface Lease {
  corpus: string;
  database: Database;
  /** A transaction that commits only while the lease is still held, so a job that has lost it changes nothing. */
  write<Result>(work: (run: Run) => Promise<Result>): Promise<Result>;
}

interface Holder {
  token: string;
  job: string;
  host: string;
  pid: number;
  renewedAt: number;
}

/** Takes the lease if it is free, expired or held under `deadToken`. Returns whoever holds it afterwards. */
async function tryToTake(
  database: Database,
  corpus: string,
  claim: Omit<Holder, 'renewedAt'>,
  deadToken: string | null,
) {
  const [[holder]] = await database.write((run) =>
    run<[Holder]>(
      // Setting a property first takes the lock, so that two jobs cannot both find the lease free.
      `MERGE (l:SurprisalLease {corpus: $corpus}) SET l.askedAt = timestamp()
       FOREACH (_ IN CASE WHEN l.token IS NULL OR l.token = $deadToken OR l.renewedAt < timestamp() - $expiry THEN [1] END |
         SET l += $claim, l.renewedAt = timestamp())
       RETURN l {.token, .job, .host, .pid, .renewedAt}`,
      { corpus, claim, deadToken, expiry: EXPIRES_AFTER_MS },
    ),
  );
  return holder;
}

/** Waits only until the holder shows that it is alive, or is found to be dead. */
async function take(database: Database, corpus: string, job: string): Promise<string> {
  const claim = { token: randomUUID(), job, host: hostname(), pid: process.pid };
  let seen: Holder | undefined;
  for (;;) {
    const deadToken = seen?.host === claim.host && hasEnded(seen.pid) ? seen.token : null;
    if (seen && !deadToken) await sleep(RENEW_EVERY_MS / 2);
    const holder = await tryToTake(database, corpus, claim, deadToken);
    if (holder.token === claim.token) return claim.token;
    if (seen && holder.renewedAt !== seen.renewedAt && !deadToken) {
      throw new UserError(
        `Another job is writing to "${corpus}": ${holder.job}, process ${holder.pid} on ${holder.host}. Run this again when it has ended.`,
        'CONFLICT',
      );
    }
    seen = holder;
  }
}

/** Runs `work` as the only writer of a corpus, on a database that has been brought up to date. */
export async function withLease<Result>(
  database: Database,
  corpus: string,
  job: string,
  work: (lease: Lease) => Promise<Result>,
): Promise<Result> {
  await migrate(database);
  const token = await take(database, corpus, job);
  const own = 'MATCH (l:SurprisalLease {corpus: $corpus, token: $token})';
  const task: HeartbeatTask = { address: database.address, corpus, token, intervalMs: RENEW_EVERY_MS };
  const heartbeat = startWorker(new URL('lease-heartbeat.js', import.meta.url), { workerData: task });
  const write: Lease['write'] = (transaction) =>
    database.write(async (run) => {
      const result = await transaction(run);
      // The lock that this takes is held through the commit, so the lease cannot change hands in between.
      const held = await run(`${own} SET l.renewedAt = timestamp() WITH l WHERE l.token = $token RETURN 1`, {
        corpus,
        token,
      });
      if (held.length > 0) return result;
      throw new UserError(
        `This job stalled, and another took over "${corpus}". Run it again when that one has ended.`,
        'CONFLICT',
      );
    });
  try {
    return await work({ corpus, database, write });
  } finally {
    await heartbeat.terminate();
    // If Neo4j is down, the lease runs out by itself.
    await database.write((run) => run(`${own} DELETE l`, { corpus, token })).catch(() => undefined);
  }
}

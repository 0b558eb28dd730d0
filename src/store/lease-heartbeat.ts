// Runs on a thread of its own, so that a job which computes for minutes still shows that it is alive.
import { setTimeout as sleep } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { Database, type Address } from './connection.js';

export interface HeartbeatTask {
  address: Address;
  corpus: string;
  token: string;
  intervalMs: number;
}

const { address, corpus, token, intervalMs } = workerData as HeartbeatTask;
const database = new Database(address);
for (;;) {
  await database
    .write((run) =>
      run('MATCH (l:SurprisalLease {corpus: $corpus, token: $token}) SET l.renewedAt = timestamp()', {
        corpus,
        token,
      }),
    )
    // The job meets the same failure in its own next write, and reports it.
    .catch(() => undefined);
  await sleep(intervalMs);
}

import { hostname } from 'node:os';
import { hasEnded } from '../../common/has-ended.js';
import type { Database } from '../connection.js';

export interface RunningJob {
  corpus: string;
  job: string;
  host: string;
  pid: number;
}

/** Long enough to count a job that has only stalled. */
const SILENT_FOR_MS = 60_000;

/** The jobs that a stop of the server would end. */
export async function runningJobs(database: Database): Promise<RunningJob[]> {
  const holders = await database.read<[RunningJob]>(
    'MATCH (l:SurprisalLease) WHERE l.renewedAt > timestamp() - $silence RETURN l {.corpus, .job, .host, .pid}',
    { silence: SILENT_FOR_MS },
  );
  return holders.flat().filter(({ host, pid }) => host !== hostname() || !hasEnded(pid));
}

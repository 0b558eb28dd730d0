import { UserError } from '../../../common/errors.js';
import type { Database } from '../../connection.js';
import type { Lease } from '../../lease.js';
import { runningJobs, type RunningJob } from '../../managed/running-jobs.js';

/** Below this, transactions are done before the importer and two servers have started. */
const LEAST_LINKS = 500_000;
/** Copying a link costs about as much as writing this many in transactions. */
const COST_OF_A_COPY = 2;
/** The copy holds a number for each node in memory, and nobody else can write meanwhile. */
const MOST_COPIED = 10_000_000;

export async function countEverything(database: Database): Promise<number> {
  const [[count]] = await database.read<[number]>('RETURN COUNT { () } + COUNT { ()-[]->() }');
  return count;
}

export const otherJobs = async ({ database, corpus }: Lease): Promise<RunningJob[]> =>
  (await runningJobs(database)).filter((job) => job.corpus !== corpus);

function bulkSetting(): string {
  const setting = process.env.SURPRISAL_BULK_IMPORT || 'auto';
  if (['auto', 'always', 'never'].includes(setting)) return setting;
  throw new UserError(`SURPRISAL_BULK_IMPORT is "${setting}". Give auto, always or never.`);
}

/** Whether deleting all that the database holds would take longer than starting it again. */
export async function isWorthARestart(database: Database): Promise<boolean> {
  const setting = bulkSetting();
  return setting === 'auto' ? (await countEverything(database)) >= LEAST_LINKS : setting === 'always';
}

/** Whether the bulk importer is the quicker way to write so many links, and disturbs no other job. */
export async function suitsBulk(lease: Lease, linkCount: number): Promise<boolean> {
  const setting = bulkSetting();
  if (setting === 'never') return false;
  if (setting === 'auto') {
    const gain = linkCount - LEAST_LINKS;
    if (gain < 0 || (await countEverything(lease.database)) > Math.min(gain / COST_OF_A_COPY, MOST_COPIED))
      return false;
  }
  return (await otherJobs(lease)).length === 0;
}

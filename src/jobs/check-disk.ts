import { statfs } from 'node:fs/promises';
import { UserError } from '../common/errors.js';
import { mapArrays } from '../common/lazy-arrays.js';
import type { Database } from '../store/database.js';

/** Packed to about half, a block takes a third more as text in Neo4j, and is in the cache and in Neo4j's log too. */
const DISK_FOR_A_BYTE = 1.4;

/** Roughly the disk that storing this plain data takes. */
export function diskForBundle(value: object): number {
  let bytes = 0;
  mapArrays(
    value,
    (array) => (bytes += ArrayBuffer.isView(array) ? array.byteLength : array.stored.byteLength),
  );
  return DISK_FOR_A_BYTE * bytes;
}

/** Refuses a job before it writes to the managed Neo4j what will not fit. Another server's disk cannot be seen from here. */
export async function checkDisk(
  { address: { home } }: Database,
  job: string,
  neededBytes: number,
): Promise<void> {
  if (!home) return;
  const { bavail, bsize } = await statfs(home);
  if (bavail * bsize >= neededBytes) return;
  const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;
  throw new UserError(
    `This ${job} needs about ${gigabytes(neededBytes)} of disk, and ${home} has ${gigabytes(bavail * bsize)} free. ` +
      'Free some space, or move SURPRISAL_HOME to a larger disk. Nothing was stored.',
    'LIMIT_EXCEEDED',
  );
}

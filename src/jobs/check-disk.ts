import { statfs } from 'node:fs/promises';
import { sum } from 'simple-statistics';
import { UserError } from '../common/errors.js';
import { mapArrays } from '../common/lazy-arrays.js';
import { keyOfArray } from '../common/stored-array.js';
import type { Database } from '../store/database.js';

/** The disk that a byte of a column takes. It is packed to about half, and is a third longer as text in Neo4j. */
const [IN_NEO4J, IN_CACHE] = [0.8, 0.6];

/** Roughly the further disk that storing this plain data takes. What is not in memory is in the cache already. */
export function diskForBundle(value: object): number {
  const shelved = new Map<string, number>();
  let loaded = 0;
  mapArrays(value, (array) =>
    ArrayBuffer.isView(array)
      ? (loaded += array.byteLength)
      : shelved.set(keyOfArray(array.stored), array.stored.byteLength),
  );
  return (IN_NEO4J + IN_CACHE) * loaded + IN_NEO4J * sum([...shelved.values()]);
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

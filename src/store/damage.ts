import { groupsOf } from '../common/groups.js';
import type { StoredArray } from '../common/stored-array.js';
import { BlockGone, blockLength, BYTES_A_TRIP, type Blocks } from './blocks/blocks.js';
import { blocksOfFile } from './blocks/stored-files.js';
import { BundleReader } from './bundles.js';
import type { Database } from './connection.js';
import { partsOf, type CorpusState, type Part } from './corpus-state.js';
import { inBatches } from './graph/batches.js';
import type { Lease } from './lease.js';

async function succeeds(work: Promise<unknown>): Promise<boolean> {
  try {
    return (await work) !== false;
  } catch (error) {
    if (error instanceof BlockGone) return false;
    throw error;
  }
}

async function partsThatFail(
  reader: BundleReader,
  state: CorpusState,
  check: (arrays: StoredArray[]) => Promise<unknown>,
): Promise<Part[]> {
  const failing: Part[] = [];
  for (const [part, bundle] of Object.entries(partsOf(state)))
    if (bundle && !(await succeeds(reader.arraysOf(bundle).then(check)))) failing.push(part as Part);
  return failing;
}

/** The parts of a corpus of which Neo4j lacks a block, whatever the local cache holds. It changes nothing. */
export async function damagedParts(database: Database, corpus: string, state: CorpusState): Promise<Part[]> {
  const reader = new BundleReader(database, corpus);
  const stored = await reader.blocks.storedDigests();
  return partsThatFail(reader, state, (arrays) =>
    Promise.resolve(arrays.every(({ blocks }) => blocks.every((digest) => stored.has(digest)))),
  );
}

/** The digests of the blocks that Neo4j holds with other content than they were written with. It reads them all. */
export async function alteredBlocks(
  database: Database,
  corpus: string,
  state: CorpusState,
): Promise<string[]> {
  const reader = new BundleReader(database, corpus);
  const unread = await reader.blocks.storedDigests();
  const altered: string[] = [];
  await partsThatFail(reader, state, async (arrays) => {
    const blocks = arrays.flatMap((stored) =>
      stored.blocks.map((digest, index) => ({ digest, length: blockLength(stored, index) })),
    );
    const unseen = blocks.filter(({ digest }) => unread.delete(digest));
    const trips = [...groupsOf(unseen, BYTES_A_TRIP, ({ length }) => length)];
    await inBatches(trips.length, 1, async (trip) => {
      const wanted = trips[trip].map(({ digest, length }) => ({
        digest,
        target: Buffer.allocUnsafe(length),
      }));
      altered.push(...(await reader.blocks.fetch(wanted)));
    });
  });
  return altered;
}

const copiesOf = (blocks: Blocks, arrays: StoredArray[]) =>
  arrays.flatMap((stored) =>
    stored.$array === 'File' ? blocksOfFile(blocks, stored) : blocks.fromCache(stored),
  );

/** Writes again, from the local cache, the blocks that Neo4j lacks. Returns the parts that are still damaged. */
export async function mendFromCache(lease: Lease, state: CorpusState): Promise<Part[]> {
  const reader = new BundleReader(lease.database, lease.corpus);
  const stored = await reader.blocks.storedDigests(lease);
  return partsThatFail(reader, state, async (arrays) => {
    const missing = copiesOf(reader.blocks, arrays).filter(({ digest }) => !stored.has(digest));
    if (missing.length > 0) await reader.blocks.write(lease, missing);
  });
}

// A job on a large corpus keeps in the cache, and not in memory, what it has made and not yet stored.
import { derived } from '../common/derived.js';
import { UserError } from '../common/errors.js';
import { collectGarbage } from '../common/garbage.js';
import { defineLazyArray, loadedArraysIn, originOf } from '../common/lazy-arrays.js';
import { memoryBudget } from '../common/settings.js';
import type { StoredArray } from '../common/stored-array.js';
import type { Shelf } from '../corpus/columns/shelf.js';
import { keepInMemory, type PageKeeper } from '../corpus/columns/texts.js';
import { BlockCache } from './blocks/block-cache.js';
import { Blocks } from './blocks/blocks.js';
import { describeArray } from './blocks/describe-array.js';
import { keeperOf } from './blocks/keeper.js';
import { packText } from './blocks/packing.js';
import { inGroups } from './graph/batches.js';
import type { Lease } from './lease.js';

/** Arrays are shelved once they take this share of the budget, since loading them again costs time. Small ones never are. */
const STRAINING_SHARE = 1 / 3;
const SMALLEST_SHARE = 2 ** -14;
const BLOCKS_AT_ONCE = 2;
/** From this many records on, titles and abstracts are not all held in memory. */
const MANY_RECORDS = 200_000;

/** The blocks that Neo4j has or this job has cached. Any other file in the cache may be cut short, or about to go. */
const safeBlocksOf = derived((lease: Lease) => new Blocks(lease.database, lease.corpus).storedDigests(lease));

function keep(cache: BlockCache, digest: string, packed: Buffer): void {
  if (cache.write(digest, packed)) return;
  throw new UserError(
    'The cache under SURPRISAL_HOME cannot be written. Free some space on its disk. Stored data is as it was.',
    'UNAVAILABLE',
  );
}

/** Shelves each page of text as it is made. */
async function pageShelf({ database, corpus }: Lease): Promise<PageKeeper> {
  const cache = new BlockCache(database.address, corpus);
  const { channel } = await keeperOf(database);
  return (pages, page) => {
    if (page.length === 0) return void pages.push(page);
    const { stored, blocks } = describeArray(page);
    for (const { digest, bytes } of blocks) keep(cache, digest, packText(bytes));
    defineLazyArray(pages, pages.length, { keeper: channel, corpus, stored, isPage: true });
  };
}

/** Shelves the arrays of plain data, if they strain the memory. Each loads again when it is next read. */
export async function shelve(lease: Lease, value: object): Promise<void> {
  const { database, corpus } = lease;
  const budget = memoryBudget();
  const loaded = loadedArraysIn(value).filter(({ array }) => array.byteLength >= SMALLEST_SHARE * budget);
  const arrays = new Set(loaded.map(({ array }) => array));
  if ([...arrays].reduce((sum, { byteLength }) => sum + byteLength, 0) < STRAINING_SHARE * budget) return;

  const cache = new BlockCache(database.address, corpus);
  const keeper = await keeperOf(database);
  for (const array of arrays) {
    const stored = await putInCache(cache, array, await safeBlocksOf(lease));
    for (const { owner, key, isPage } of loaded.filter((holder) => holder.array === array))
      defineLazyArray(owner, key, { keeper: keeper.channel, corpus, stored, isPage });
  }
  arrays.clear();
  loaded.length = 0;
  keeper.keepOnly({ corpus, keys: [] });
  collectGarbage();
}

export const shelfOf = async (lease: Lease, recordCount: number): Promise<Shelf> => ({
  keepPage: recordCount < MANY_RECORDS ? keepInMemory : await pageShelf(lease),
  relieve: (value) => shelve(lease, value),
});

async function putInCache(
  cache: BlockCache,
  array: ArrayBufferView,
  written: Set<string>,
): Promise<StoredArray> {
  const origin = originOf(array);
  if (origin) return origin;
  const { stored, blocks } = describeArray(array);
  const missing = blocks.filter(({ digest }) => !written.has(digest) && written.add(digest));
  await inGroups(missing, BLOCKS_AT_ONCE, (some) =>
    Promise.all(some.map(async ({ digest, packed }) => keep(cache, digest, await packed()))),
  );
  return stored;
}

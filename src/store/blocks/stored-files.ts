// Parquet files are stored as blocks like any array, but cached whole, since DuckDB reads them from the disk.
import { createReadStream, existsSync } from 'node:fs';
import { appendFile, copyFile, link, utimes } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { groupsOf } from '../../common/groups.js';
import { keyOfArray, type StoredArray } from '../../common/stored-array.js';
import type { Lease } from '../lease.js';
import { BlockGone, blockLength, type Blocks, type Unwritten } from './blocks.js';
import { BLOCK_BYTES, digestOf, packPlain } from './packing.js';

const BLOCKS_A_TRIP = 8;

/** The name of the whole file in the cache. */
export const digestOfFile = (stored: StoredArray): string =>
  digestOf(Buffer.from(`file ${keyOfArray(stored)}`));

export const blocksOfFile = (
  blocks: Blocks,
  stored: StoredArray,
  path = blocks.cache.pathOf(digestOfFile(stored)),
): Unwritten[] =>
  stored.blocks.map((digest, index) => ({
    digest,
    byteLength: blockLength(stored, index),
    async packed() {
      const range = { start: index * BLOCK_BYTES, end: (index + 1) * BLOCK_BYTES - 1 };
      const block = existsSync(path) ? await buffer(createReadStream(path, range)) : null;
      if (!block || digestOf(block) !== digest) throw new BlockGone(blocks.corpus);
      return packPlain(block);
    },
  }));

async function describeFile(path: string): Promise<StoredArray> {
  const stored: StoredArray = { $array: 'File', byteLength: 0, blocks: [] };
  for await (const block of createReadStream(path, { highWaterMark: BLOCK_BYTES }) as AsyncIterable<Buffer>) {
    stored.byteLength += block.length;
    stored.blocks.push(digestOf(block));
  }
  return stored;
}

export async function saveFiles(
  lease: Lease,
  blocks: Blocks,
  paths: string[],
  progress?: Parameters<Blocks['write']>[2],
): Promise<StoredArray[]> {
  const files: StoredArray[] = [];
  for (const path of paths) {
    files.push(await describeFile(path));
    await blocks.cache.place(digestOfFile(files[files.length - 1]), (copy) =>
      link(path, copy).catch(() => copyFile(path, copy)),
    );
  }
  await blocks.write(
    lease,
    files.flatMap((stored, at) => blocksOfFile(blocks, stored, paths[at])),
    progress,
  );
  return files;
}

/** The path of the file, which is fetched from Neo4j unless the cache has it intact. */
export async function fetchFile(blocks: Blocks, stored: StoredArray): Promise<string> {
  const name = digestOfFile(stored);
  const cached = blocks.cache.pathOf(name);
  if (existsSync(cached) && keyOfArray(await describeFile(cached)) === keyOfArray(stored)) {
    // A server that shares the cache spares what was touched lately.
    await utimes(cached, new Date(), new Date());
    return cached;
  }
  return blocks.cache.place(name, async (path) => {
    for (const trip of groupsOf(stored.blocks.entries(), BLOCKS_A_TRIP)) {
      const wanted = trip.map(([index, digest]) => ({
        digest,
        target: Buffer.allocUnsafe(blockLength(stored, index)),
      }));
      if ((await blocks.fetch(wanted)).length > 0) throw new BlockGone(blocks.corpus);
      await appendFile(path, Buffer.concat(wanted.map(({ target }) => target)));
    }
  });
}

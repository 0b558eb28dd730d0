import { groupsOf } from '../../common/groups.js';
import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import type { StoredArray } from '../../common/stored-array.js';
import type { Database } from '../connection.js';
import { inBatches } from '../graph/batches.js';
import type { Lease } from '../lease.js';
import { BlockCache } from './block-cache.js';
import { BLOCK_BYTES, packPlain, unpack } from './packing.js';

export const BYTES_A_TRIP = 8 * BLOCK_BYTES;

/** A block is missing or altered: the corpus is damaged, or a newer import or model has cleared it away. */
export class BlockGone extends UserError {
  constructor(corpus: string) {
    super(
      `Part of "${corpus}" is missing from Neo4j. \`surprisal train --corpus NAME\` repairs what it can, and \`surprisal doctor\` tells what is damaged.`,
      'UNAVAILABLE',
    );
  }
}

/** A block to read, and where it goes. */
export interface Wanted {
  digest: string;
  target: Buffer;
}

/** A block to write. It is packed only when its turn comes. */
export interface Unwritten {
  digest: string;
  byteLength: number;
  packed: () => Promise<Buffer>;
}

export const blockLength = ({ byteLength }: StoredArray, index: number): number =>
  Math.min(BLOCK_BYTES, byteLength - index * BLOCK_BYTES);

export const wantedOf = (stored: StoredArray, bytes: Buffer): Wanted[] =>
  stored.blocks.map((digest, index) => ({
    digest,
    target: bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES),
  }));

/** One corpus's immutable blocks, in Neo4j and in the local cache. */
export class Blocks {
  readonly cache: BlockCache;

  constructor(
    readonly database: Database,
    readonly corpus: string,
  ) {
    this.cache = new BlockCache(database.address, corpus);
  }

  /** A job asks with its lease, and so asks the leader: a replica may still hold a block that has been deleted. */
  async storedDigests(lease?: Lease): Promise<Set<string>> {
    const cypher = 'MATCH (b:SurprisalBlock {corpus: $corpus}) WHERE b.digest IS NOT NULL RETURN b.digest';
    const parameters = { corpus: this.corpus };
    const rows = await (lease
      ? lease.write((run) => run<[string]>(cypher, parameters))
      : this.database.read<[string]>(cypher, parameters));
    return new Set(rows.flat());
  }

  /** From the cache, or else from Neo4j. */
  async read(wanted: Wanted[]): Promise<void> {
    const trips = [...groupsOf(wanted, BYTES_A_TRIP, ({ target }) => target.length)];
    await inBatches(trips.length, 1, async (trip) => {
      const areCached = await Promise.all(
        trips[trip].map(async ({ digest, target }) => {
          const packed = await this.cache.read(digest);
          return packed !== null && unpack(packed, digest, target);
        }),
      );
      const missing = await this.fetch(
        trips[trip].filter((_, at) => !areCached[at]),
        (digest, packed) => this.cache.write(digest, packed),
      );
      if (missing.length > 0) throw new BlockGone(this.corpus);
    });
  }

  /** From Neo4j alone. Returns the digests of those that it lacks, or holds altered. */
  async fetch(wanted: Wanted[], onFetched?: (digest: string, packed: Buffer) => unknown): Promise<string[]> {
    if (wanted.length === 0) return [];
    // Blocks of format version 1 have `data`, which is not packed.
    const rows = await this.database.read<[string, string | null, string | null]>(
      'MATCH (b:SurprisalBlock {corpus: $corpus}) WHERE b.digest IN $digests RETURN b.digest, b.packed, b.data',
      { corpus: this.corpus, digests: wanted.map(({ digest }) => digest) },
    );
    const packedOf = new Map(
      rows.map(([digest, packed, data]) => [
        digest,
        packed ? Buffer.from(packed, 'base64') : packPlain(Buffer.from(data ?? '', 'base64')),
      ]),
    );
    const missing = await Promise.all(
      wanted.map(async ({ digest, target }) => {
        const packed = packedOf.get(digest);
        if (!packed || !(await unpack(packed, digest, target))) return [digest];
        onFetched?.(digest, packed);
        return [];
      }),
    );
    return missing.flat();
  }

  /** Writes those that Neo4j lacks. */
  async write(
    lease: Lease,
    blocks: Unwritten[],
    progress?: (done: number, total: number) => ReturnType<Progress>,
  ): Promise<void> {
    const stored = await this.storedDigests(lease);
    const unwritten = blocks.filter(({ digest }) => !stored.has(digest) && stored.add(digest));
    const trips = [...groupsOf(unwritten, BYTES_A_TRIP, ({ byteLength }) => byteLength)];
    await inBatches(trips.length, 1, async (trip) => {
      progress?.(trip, trips.length);
      // The driver sends text far faster than bytes.
      const rows = await Promise.all(
        trips[trip].map(async ({ digest, packed }) => [digest, (await packed()).toString('base64')]),
      );
      await lease.write((run) =>
        run(
          'UNWIND $rows AS row CREATE (:SurprisalBlock {corpus: $corpus, digest: row[0], packed: row[1]})',
          {
            corpus: this.corpus,
            rows,
          },
        ),
      );
    });
  }

  async delete(lease: Lease, digests: string[]): Promise<void> {
    for (const some of groupsOf(digests, BYTES_A_TRIP, () => BLOCK_BYTES / 4)) {
      await lease.write((run) =>
        run('MATCH (b:SurprisalBlock {corpus: $corpus}) WHERE b.digest IN $digests DETACH DELETE b', {
          corpus: this.corpus,
          digests: some,
        }),
      );
    }
  }

  /** The blocks of an array that is not in memory, to be written from the cache if Neo4j lacks them. */
  fromCache(stored: StoredArray): Unwritten[] {
    return stored.blocks.map((digest, index) => ({
      digest,
      byteLength: blockLength(stored, index),
      packed: async () => {
        const packed = await this.cache.read(digest);
        if (packed && (await unpack(packed, digest, Buffer.allocUnsafe(blockLength(stored, index)))))
          return packed;
        throw new BlockGone(this.corpus);
      },
    }));
  }
}

// A bundle is plain data with typed arrays in it, kept as immutable blocks that are named by their content.
// So an array that a new import or model leaves unchanged is neither written nor read again.
import { createHash } from 'node:crypto';
import { groupsOf } from '../common/groups.js';
import type { Database } from './connection.js';
import type { Lease } from './lease.js';

const BLOCK_BYTES = 1 << 20;
const BYTES_A_TRIP = 8 * BLOCK_BYTES;

const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES | 'Buffer';

/** Stands for an array in a bundle's JSON. That JSON is itself stored as one, which names the bundle. */
export interface StoredArray {
  $array: ArrayType;
  byteLength: number;
  blocks: string[];
}

/** A newer import or model has replaced the bundle, and its blocks have been cleared away. */
export class BundleGone extends Error {}

const isStoredArray = (value: unknown): value is StoredArray =>
  typeof value === 'object' && value !== null && '$array' in value && 'blocks' in value;

async function storedDigests({ database, corpus }: Lease): Promise<string[]> {
  const cypher = 'MATCH (b:SurprisalBlock {corpus: $corpus}) WHERE b.digest IS NOT NULL RETURN b.digest';
  // Asked of the leader: a replica may still hold a block that has been deleted.
  return (await database.write((run) => run<[string]>(cypher, { corpus }))).flat();
}

export async function saveBundle(lease: Lease, value: object): Promise<StoredArray> {
  const unwritten = new Map<string, Buffer>();
  const describe = (array: ArrayBufferView): StoredArray => {
    const bytes = Buffer.from(array.buffer, array.byteOffset, array.byteLength);
    const blocks = [];
    for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
      const block = bytes.subarray(at, at + BLOCK_BYTES);
      blocks.push(createHash('sha256').update(block).digest('base64url'));
      unwritten.set(blocks[blocks.length - 1], block);
    }
    return { $array: array.constructor.name as ArrayType, byteLength: bytes.length, blocks };
  };
  // Not a replacer, which would first have each Buffer turn itself into a list of numbers.
  const outline = (part: unknown): unknown => {
    if (ArrayBuffer.isView(part)) return describe(part);
    if (Array.isArray(part)) return part.map(outline);
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, outline(inner)]));
  };
  const bundle = describe(Buffer.from(JSON.stringify(outline(value))));

  for (const digest of await storedDigests(lease)) unwritten.delete(digest);
  for (const trip of groupsOf(unwritten, BYTES_A_TRIP, ([, block]) => block.length)) {
    // The driver sends text far faster than bytes.
    const blocks = trip.map(([digest, block]) => [digest, block.toString('base64')]);
    await lease.write((run) =>
      run(
        'UNWIND $blocks AS block CREATE (:SurprisalBlock {corpus: $corpus, digest: block[0], data: block[1]})',
        {
          corpus: lease.corpus,
          blocks,
        },
      ),
    );
  }
  return bundle;
}

/** Reads the bundles of one corpus. It remembers the arrays that are still in use, and does not read them again. */
export class BundleReader {
  private readonly inUse = new Map<string, WeakRef<SharedArrayBuffer>>();

  constructor(
    private readonly database: Database,
    private readonly corpus: string,
  ) {}

  /** Arrays are in shared memory, so that other threads can use them without a copy. */
  async load<Value>(bundle: StoredArray): Promise<Value> {
    const json = await this.readJson(bundle);
    const buffers = await this.readArrays(arraysIn(json));
    return JSON.parse(json, (_key, value: unknown) => {
      if (!isStoredArray(value)) return value;
      const buffer = buffers.get(value.blocks.join()) ?? new SharedArrayBuffer(0);
      return value.$array === 'Buffer' ? Buffer.from(buffer) : new ARRAY_TYPES[value.$array](buffer as never);
    }) as Value;
  }

  /** The digests of all the blocks that a bundle needs. */
  async blocksOf(bundle: StoredArray): Promise<string[]> {
    return [bundle, ...arraysIn(await this.readJson(bundle))].flatMap(({ blocks }) => blocks);
  }

  private async readJson(bundle: StoredArray): Promise<string> {
    const [buffer] = (await this.readArrays([bundle])).values();
    return Buffer.from(buffer).toString();
  }

  private async readArrays(arrays: StoredArray[]): Promise<Map<string, SharedArrayBuffer>> {
    const buffers = new Map<string, SharedArrayBuffer>();
    const wanted: { digest: string; target: Buffer }[] = [];
    for (const { blocks, byteLength } of arrays) {
      const key = blocks.join();
      const known = buffers.get(key) ?? this.inUse.get(key)?.deref();
      const buffer = known ?? new SharedArrayBuffer(byteLength);
      buffers.set(key, buffer);
      if (known) continue;
      const bytes = Buffer.from(buffer);
      blocks.forEach((digest, index) =>
        wanted.push({ digest, target: bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES) }),
      );
    }
    for (const trip of groupsOf(wanted, BYTES_A_TRIP, ({ target }) => target.length)) {
      const rows = await this.database.read<[string, string | null]>(
        'MATCH (b:SurprisalBlock {corpus: $corpus}) WHERE b.digest IN $digests RETURN b.digest, b.data',
        { corpus: this.corpus, digests: trip.map(({ digest }) => digest) },
      );
      const dataOf = new Map(rows);
      for (const { digest, target } of trip) {
        if (target.write(dataOf.get(digest) ?? '', 'base64') !== target.length) {
          throw new BundleGone(`Block ${digest} of "${this.corpus}" is missing.`);
        }
      }
    }
    for (const [key, reference] of this.inUse) if (!reference.deref()) this.inUse.delete(key);
    for (const [key, buffer] of buffers) this.inUse.set(key, new WeakRef(buffer));
    return buffers;
  }
}

function arraysIn(json: string): StoredArray[] {
  const arrays: StoredArray[] = [];
  JSON.parse(json, (_key, value: unknown) => {
    if (isStoredArray(value)) arrays.push(value);
    return value;
  });
  return arrays;
}

/** Deletes every block of the corpus that none of these bundles needs. */
export async function keepOnlyBundles(lease: Lease, bundles: StoredArray[]): Promise<void> {
  const reader = new BundleReader(lease.database, lease.corpus);
  const needed = new Set((await Promise.all(bundles.map((bundle) => reader.blocksOf(bundle)))).flat());
  const unneeded = (await storedDigests(lease)).filter((digest) => !needed.has(digest));
  for (const digests of groupsOf(unneeded, BYTES_A_TRIP, () => BLOCK_BYTES / 2)) {
    await lease.write((run) =>
      run('MATCH (b:SurprisalBlock {corpus: $corpus}) WHERE b.digest IN $digests DELETE b', {
        corpus: lease.corpus,
        digests,
      }),
    );
  }
}

// A bundle is plain data with typed arrays in it, kept as immutable blocks that are named by their content.
// So what a new import or model leaves unchanged is neither written nor read again.
import { defineLazyArray, forEachMarker, mapArrays, originOf, PAGES } from '../common/lazy-arrays.js';
import { silent, type Progress } from '../common/progress.js';
import { memoryBudget } from '../common/settings.js';
import { arrayOver, isStoredArray, keyOfArray, type StoredArray } from '../common/stored-array.js';
import { Blocks, wantedOf, type Unwritten } from './blocks/blocks.js';
import { describeArray } from './blocks/describe-array.js';
import { keeperOf } from './blocks/keeper.js';
import type { Database } from './connection.js';
import type { Lease } from './lease.js';

export type { StoredArray };

/** A bundle up to this size is read whole, which is quicker than a thread and a wait for each array. */
const mostToLoadAtOnce = () => Math.min(2 ** 27, memoryBudget() / 8);

/** Returns what stands for the bundle: its outline in JSON, itself stored as an array. */
export async function saveBundle(
  lease: Lease,
  value: object,
  progress: Progress = silent,
  step = 'Storing',
): Promise<StoredArray> {
  const blocks = new Blocks(lease.database, lease.corpus);
  const unwritten: Unwritten[] = [];
  function describe(array: ArrayBufferView): StoredArray {
    const described = describeArray(array);
    for (const { digest, bytes, packed } of described.blocks) {
      async function packAndCache() {
        const content = await packed();
        blocks.cache.write(digest, content);
        return content;
      }
      unwritten.push({ digest, byteLength: bytes.length, packed: packAndCache });
    }
    return described.stored;
  }
  const outline = mapArrays(value, (array) => {
    const stored = ArrayBuffer.isView(array) ? originOf(array) : array.stored;
    if (!stored) return describe(array as ArrayBufferView);
    unwritten.push(...blocks.fromCache(stored));
    return stored;
  });
  const bundle = describe(Buffer.from(JSON.stringify(outline)));
  await blocks.write(lease, unwritten, (done, total) => progress(step, done, total));
  return bundle;
}

/** Reads the bundles of one corpus. It remembers the arrays that are still in use, and does not read them again. */
export class BundleReader {
  readonly blocks: Blocks;
  /** Whether any bundle was too large to read whole. */
  isLazy = false;
  private readonly inUse = new Map<string, WeakRef<SharedArrayBuffer>>();

  constructor(database: Database, corpus: string) {
    this.blocks = new Blocks(database, corpus);
  }

  /** Arrays are in shared memory, so other threads need no copy. In a large bundle each loads when it is first read. */
  async load<Value>(bundle: StoredArray): Promise<Value> {
    const outline = await this.outlineOf(bundle);
    const arrays = arraysIn(outline).filter(({ $array }) => $array !== 'File');
    const bytes = arrays.reduce((sum, { byteLength }) => sum + byteLength, 0);
    const keeper = bytes > mostToLoadAtOnce() ? await keeperOf(this.blocks.database) : null;
    const buffers = await this.readArrays(keeper ? [] : arrays);
    this.isLazy ||= keeper !== null;
    forEachMarker<StoredArray>(outline, isStoredArray, (stored, owner, key, ownerKey) => {
      if (stored.$array === 'File') return;
      if (keeper && stored.byteLength > 0) {
        defineLazyArray(owner, key, {
          keeper: keeper.channel,
          corpus: this.blocks.corpus,
          stored,
          isPage: ownerKey === PAGES,
        });
      } else owner[key] = arrayOver(stored, buffers.get(keyOfArray(stored)) ?? new SharedArrayBuffer(0));
    });
    return outline as Value;
  }

  /** All the arrays and files that a bundle needs, its own outline first. */
  async arraysOf(bundle: StoredArray): Promise<StoredArray[]> {
    return [bundle, ...arraysIn(await this.outlineOf(bundle))];
  }

  private async outlineOf(bundle: StoredArray): Promise<unknown> {
    const json = Buffer.alloc(bundle.byteLength);
    await this.blocks.read(wantedOf(bundle, json));
    return JSON.parse(json.toString());
  }

  private async readArrays(arrays: StoredArray[]): Promise<Map<string, SharedArrayBuffer>> {
    const buffers = new Map<string, SharedArrayBuffer>();
    const wanted = arrays.flatMap((stored) => {
      const key = keyOfArray(stored);
      const known = buffers.get(key) ?? this.inUse.get(key)?.deref();
      const buffer = known ?? new SharedArrayBuffer(stored.byteLength);
      buffers.set(key, buffer);
      return known ? [] : wantedOf(stored, Buffer.from(buffer));
    });
    await this.blocks.read(wanted);
    for (const [key, reference] of this.inUse) if (!reference.deref()) this.inUse.delete(key);
    for (const [key, buffer] of buffers) this.inUse.set(key, new WeakRef(buffer));
    return buffers;
  }
}

function arraysIn(outline: unknown): StoredArray[] {
  const arrays: StoredArray[] = [];
  forEachMarker<StoredArray>(outline, isStoredArray, (stored) => arrays.push(stored));
  return arrays;
}

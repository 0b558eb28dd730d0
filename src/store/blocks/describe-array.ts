import type { StoredArray } from '../../common/stored-array.js';
import { blocksIn, digestOf, pack } from './packing.js';

interface Block {
  digest: string;
  bytes: Buffer;
  packed: () => Promise<Buffer>;
}

/** An array's blocks, and what stands for it once they are stored. */
export function describeArray(array: ArrayBufferView): { stored: StoredArray; blocks: Block[] } {
  const { BYTES_PER_ELEMENT: width, buffer, byteOffset, byteLength } = array as Uint8Array;
  const blocks = Array.from(blocksIn(Buffer.from(buffer, byteOffset, byteLength)), (bytes) => ({
    digest: digestOf(bytes),
    bytes,
    packed: () => pack(bytes, width),
  }));
  const $array = array.constructor.name as StoredArray['$array'];
  return { stored: { $array, byteLength, blocks: blocks.map(({ digest }) => digest) }, blocks };
}

// A packed block is one byte that tells how it was packed, and then its content.
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import {
  brotliCompress,
  brotliCompressSync,
  brotliDecompress,
  constants,
  deflateRaw,
  inflateRaw,
} from 'node:zlib';
import { transpose } from './transpose.js';

export const BLOCK_BYTES = 1 << 20;

/** In place of an element's width, for content that is not compressed. */
const PLAIN = 0;

const WHOLE = { chunkSize: BLOCK_BYTES };
// The fastest settings that still halve most columns. Neo4j takes bytes far more slowly than these pack them.
const FOR_BYTES = { ...WHOLE, params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };
// Planes of numbers repeat only in runs. Deflate packs them as well as Brotli does, and unpacks them twice as fast.
const FOR_PLANES = { ...WHOLE, level: 1, strategy: constants.Z_RLE };

/** A small corpus has hundreds of blocks below this size, and packing each costs more than it saves. */
const LEAST_WORTH_PACKING = 1 << 15;

export const digestOf = (block: Uint8Array): string => createHash('sha256').update(block).digest('base64url');

export function* blocksIn(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) yield bytes.subarray(at, at + BLOCK_BYTES);
}

/** The first byte of each number, then the second, and so on. The high bytes hardly vary, and compress to nothing. */
const toPlanes = (block: Buffer, width: number) =>
  transpose(block, block.length / width, Buffer.allocUnsafe(block.length));

export const packPlain = (block: Buffer): Buffer => Buffer.concat([Buffer.of(PLAIN), block]);

export const packText = (block: Buffer): Buffer =>
  Buffer.concat([Buffer.of(1), brotliCompressSync(block, FOR_BYTES)]);

/** `width` is the bytes of each element. */
export async function pack(block: Buffer, width: number): Promise<Buffer> {
  if (block.length < LEAST_WORTH_PACKING) return packPlain(block);
  const content =
    width === 1
      ? promisify(brotliCompress)(block, FOR_BYTES)
      : promisify(deflateRaw)(toPlanes(block, width), FOR_PLANES);
  return Buffer.concat([Buffer.of(width), await content]);
}

/** Fills `target`, and tells whether what it then holds is the block of that digest. */
export async function unpack(packed: Buffer, digest: string, target: Buffer): Promise<boolean> {
  const [width, content] = [packed[0], packed.subarray(1)];
  const planes =
    width === PLAIN
      ? content
      : await (
          width === 1 ? promisify(brotliDecompress)(content, WHOLE) : promisify(inflateRaw)(content, WHOLE)
        ).catch(() => null);
  if (planes?.length !== target.length) return false;
  if (width <= 1) target.set(planes);
  else transpose(planes, width, target);
  return digestOf(target) === digest;
}

import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import yauzl from 'yauzl';
import { messageOf, UserError } from '../../common/errors.js';

const HEAD_BYTES = 1 << 16;
const CHUNK_BYTES = 1 << 18;
const LARGEST_HELD_FILE = 1 << 30;
const DEEPEST_PACKING = 4;

export interface ListedFile {
  path: string;
  size: number;
  /** Named by the user, not found in a folder. */
  named: boolean;
}

/** One file's content, unpacked. */
export interface Input {
  path: string;
  named: boolean;
  /** `path` can be opened to give these very bytes. */
  onDisk: boolean;
  /** Enough of the start to recognise the format. */
  head: Buffer;
  /** All of it, `head` included. It can be read once. */
  chunks: AsyncIterable<Buffer>;
}

/** The files at and under `paths`, folders in order of name. A folder is listed once, however it is reached. */
export async function listFiles(paths: string[]): Promise<ListedFile[]> {
  const files: ListedFile[] = [];
  const seenFolders = new Set<string>();
  async function visit(path: string, named: boolean): Promise<void> {
    try {
      const found = await stat(path);
      if (!found.isDirectory()) return void files.push({ path, size: found.size, named });
      const folder = await realpath(path);
      if (seenFolders.has(folder)) return;
      seenFolders.add(folder);
      for (const name of (await readdir(path)).sort()) {
        if (!name.startsWith('.')) await visit(join(path, name), false);
      }
    } catch (error) {
      throw unreadable(path, error);
    }
  }
  for (const path of paths) await visit(path, true);
  return files;
}

/** The file itself, or what it holds if it is gzipped or zipped. `advance` is told of bytes read from disk. */
export async function* unpack(
  { path, named }: ListedFile,
  advance: (bytes: number) => void,
): AsyncGenerator<Input> {
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  yield* unpackStream({ path, named, onDisk: true }, stream, advance, 0);
}

async function* unpackStream(
  origin: Pick<Input, 'path' | 'named' | 'onDisk'>,
  stream: Readable,
  advance: (bytes: number) => void,
  depth: number,
): AsyncGenerator<Input> {
  try {
    if (depth > DEEPEST_PACKING)
      throw new UserError(`${origin.path} is packed too many times. Unpack it first.`);
    const input = { ...origin, ...(await peek(counted(origin.path, stream, advance))) };
    if (startsWith(input, '\x1f\x8b')) {
      const inflated = pipeline(
        Readable.from(input.chunks),
        createGunzip({ chunkSize: CHUNK_BYTES }),
        ignore,
      );
      yield* unpackStream({ ...origin, onDisk: false }, inflated, ignore, depth + 1);
    } else if (isZip(input) && !isWorkbook(input)) {
      yield* unpackZip(input, advance, depth + 1);
    } else {
      yield input;
    }
  } finally {
    stream.destroy();
  }
}

async function* unpackZip(
  input: Input,
  advance: (bytes: number) => void,
  depth: number,
): AsyncGenerator<Input> {
  try {
    const zip = await (input.onDisk
      ? yauzl.openPromise(input.path)
      : yauzl.fromBufferPromise(await wholeFile(input)));
    for await (const entry of zip.eachEntry()) {
      if (/\/$|(^|\/)(\.[^./]|__MACOSX\/)/.test(entry.fileName)) continue;
      const origin = { path: join(input.path, entry.fileName), named: false, onDisk: false };
      const packing = input.onDisk ? entry.compressedSize / entry.uncompressedSize : 0;
      yield* unpackStream(
        origin,
        await zip.openReadStreamPromise(entry),
        (bytes) => advance(bytes * packing),
        depth,
      );
    }
  } catch (error) {
    throw unreadable(input.path, error);
  }
}

export const startsWith = ({ head }: Input, signature: string): boolean =>
  head.toString('latin1', 0, signature.length) === signature;

const isZip = (input: Input): boolean => startsWith(input, 'PK\x03\x04') || startsWith(input, 'PK\x05\x06');

/** A workbook is a zip too, told apart by the name of its first entry. */
export const isWorkbook = (input: Input): boolean =>
  isZip(input) &&
  /^(\[Content_Types\]\.xml|_rels\/|docProps\/|xl\/)/.test(input.head.toString('latin1', 30, 60));

/** For formats whose index is at their end. */
export async function wholeFile({ path, chunks }: Input): Promise<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    if ((size += chunk.length) > LARGEST_HELD_FILE) {
      throw new UserError(`${path} is over 1 GB. Unpack it, or save it as CSV.`, 'LIMIT_EXCEEDED');
    }
  }
  return Buffer.concat(held);
}

async function peek(source: AsyncGenerator<Buffer>): Promise<Pick<Input, 'head' | 'chunks'>> {
  const first: Buffer[] = [];
  for (let size = 0; size < HEAD_BYTES;) {
    const next = await source.next();
    if (next.done) break;
    first.push(next.value);
    size += next.value.length;
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield* first;
    yield* source;
  }
  return { head: Buffer.concat(first).subarray(0, HEAD_BYTES), chunks: chunks() };
}

async function* counted(
  path: string,
  stream: Readable,
  advance: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      advance(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw unreadable(path, error);
  }
}

function unreadable(path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new UserError(`${path} does not exist. Check the path.`, 'NOT_FOUND');
  if (syscall) return new UserError(`${path} cannot be read (${code}). Check the path and its permissions.`);
  return new UserError(`${path} is cut short or damaged (${messageOf(error)}). Download or export it again.`);
}

const ignore = (): void => undefined;

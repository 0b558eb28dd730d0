// Reads each lazy array once for all the threads of a process, which wait for it (see common/lazy-arrays.ts).
import { BroadcastChannel, parentPort, workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { messageOf } from '../../common/errors.js';
import { collectGarbage, countSharedBytes } from '../../common/garbage.js';
import type { ArrayReply, ArrayRequest, LazyArray } from '../../common/lazy-arrays.js';
import { keyOfArray } from '../../common/stored-array.js';
import { Database } from '../connection.js';
import { BlockGone, Blocks, wantedOf } from './blocks.js';
import type { KeeperTask, KeepOnly } from './keeper.js';

const { address, channel, budget, setbacks } = workerData as KeeperTask;
const database = new Database(address);
const loaded = new LRUCache<string, { corpus: string; key: string; buffer: Promise<SharedArrayBuffer> }>({
  maxSize: budget,
  dispose: (_value, _key, reason) => reason === 'evict' && Atomics.add(setbacks, 0, 1),
});

/** One for each pass over a column of text that may run at a time. */
const pagesAhead = new LRUCache<string, Promise<SharedArrayBuffer>>({ max: 16 });

const nameOf = ({ corpus, stored }: LazyArray) => corpus + keyOfArray(stored);

async function read({ corpus, stored }: LazyArray): Promise<SharedArrayBuffer> {
  countSharedBytes(stored.byteLength);
  const buffer = new SharedArrayBuffer(stored.byteLength);
  await new Blocks(database, corpus).read(wantedOf(stored, Buffer.from(buffer)));
  return buffer;
}

async function replyTo(lazy: LazyArray): Promise<ArrayReply> {
  const { corpus, stored, isPage } = lazy;
  const name = nameOf(lazy);
  const buffer = loaded.get(name)?.buffer ?? pagesAhead.get(name) ?? read(lazy);
  pagesAhead.delete(name);
  if (!isPage && !loaded.has(name))
    loaded.set(name, { corpus, key: keyOfArray(stored), buffer }, { size: stored.byteLength });
  try {
    return { buffer: await buffer };
  } catch (error) {
    loaded.delete(name);
    if (error instanceof BlockGone) Atomics.add(setbacks, 0, 1);
    return { failure: messageOf(error) };
  }
}

function readAhead(page: LazyArray): void {
  const [name, buffer] = [nameOf(page), read(page)];
  pagesAhead.set(name, buffer);
  // If the page is asked for after all, it is tried again.
  buffer.catch(() => pagesAhead.delete(name));
}

async function answer(request: ArrayRequest): Promise<void> {
  const reply = await replyTo(request);
  const replies = new BroadcastChannel(request.replyTo);
  replies.postMessage(reply);
  replies.close();
  Atomics.store(request.isAnswered, 0, 1);
  Atomics.notify(request.isAnswered, 0);
  if (request.ahead) readAhead(request.ahead);
}

new BroadcastChannel(channel).onmessage = (event) => void answer((event as { data: ArrayRequest }).data);

parentPort?.on('message', ({ corpus, keys }: KeepOnly) => {
  const kept = new Set(keys);
  for (const [name, array] of [...loaded.entries()])
    if (array.corpus === corpus && !kept.has(array.key)) loaded.delete(name);
  collectGarbage();
});
parentPort?.postMessage('ready');

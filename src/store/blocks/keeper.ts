import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { derived } from '../../common/derived.js';
import { memoryBudget } from '../../common/settings.js';
import { startWorker } from '../../common/workers.js';
import type { Address, Database } from '../connection.js';

export interface KeeperTask {
  address: Address;
  channel: string;
  budget: number;
  /** Counts the times that the keeper let an array go for lack of room, or could not read one. */
  setbacks: Int32Array;
}

/** Has the keeper let go of all the corpus's arrays but these. */
export interface KeepOnly {
  corpus: string;
  keys: string[];
}

export interface Keeper {
  channel: string;
  setbacks: () => number;
  keepOnly: (message: KeepOnly) => void;
}

/** Starts the thread that loads this database's lazy arrays. It does not keep the process alive. */
export const keeperOf = derived(async ({ address }: Database): Promise<Keeper> => {
  const setbacks = new Int32Array(new SharedArrayBuffer(4));
  const task: KeeperTask = { address, channel: randomUUID(), budget: memoryBudget(), setbacks };
  const thread = startWorker(new URL('keeper-thread.js', import.meta.url), { workerData: task });
  await once(thread, 'message');
  thread.unref();
  return {
    channel: task.channel,
    setbacks: () => Atomics.load(setbacks, 0),
    keepOnly: (message) => thread.postMessage(message),
  };
});

// One of the threads of `computeInThreads`.
import { parentPort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { fromPortable, type Portable } from '../../common/portable.js';
import type { Dataset } from '../../corpus/dataset.js';
import type { RivalProgress, RivalTask } from './compute-in-threads.js';
import { PAIR_RIVALS } from './index.js';
import type { RivalResults } from './rival.js';

const dataset = fromPortable(workerData as Portable<Dataset>);

export default async ({ name, seed }: RivalTask): Promise<RivalResults> =>
  PAIR_RIVALS[name](dataset, { names: [name], seed }, (_, done, total) =>
    parentPort?.postMessage({ name, share: done / total } satisfies RivalProgress),
  );

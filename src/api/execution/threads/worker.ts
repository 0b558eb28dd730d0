// The code of a `Thread`: it warms its views, says so, and then answers one query at a time.
import { parentPort, workerData } from 'node:worker_threads';
import { catalogOf } from '../../../analyses/catalog.js';
import type { CorpusView } from '../../../analyses/view.js';
import { Engine } from '../engine.js';
import type { Query } from '../query.js';
import { warm } from '../warm.js';

/** The `bytes` of string columns cross to a thread as plain byte arrays. */
function restoreBuffers(value: unknown): void {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if ('bytes' in value && value.bytes instanceof Uint8Array) {
    value.bytes = Buffer.from(value.bytes.buffer, value.bytes.byteOffset, value.bytes.length);
  }
  Object.values(value).forEach(restoreBuffers);
}

const views = workerData as CorpusView[];
restoreBuffers(views);
const catalog = catalogOf(views);
const engine = new Engine(() => Promise.resolve(catalog));
for (const view of views) await warm(engine, view, 'heavy');

parentPort?.on('message', (query: Query) => {
  void engine.answer(query).then((answer) => parentPort?.postMessage(answer));
});
parentPort?.postMessage('ready');

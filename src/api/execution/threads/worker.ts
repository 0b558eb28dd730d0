// The code of a `Thread`: it warms its views, says so, and then answers one query at a time.
import { parentPort, workerData } from 'node:worker_threads';
import { catalogOf } from '../../../analyses/catalog.js';
import type { CorpusView } from '../../../analyses/view.js';
import { fromPortable, type Portable } from '../../../common/portable.js';
import { Database, type Address } from '../../../store/connection.js';
import { Engine } from '../engine.js';
import type { Query } from '../query.js';
import { warm } from '../warm.js';

const { portable, address } = workerData as { portable: Portable<CorpusView[]>; address?: Address };
const views = fromPortable(portable);
const catalog = catalogOf(views);
const engine = new Engine(() => Promise.resolve(catalog), undefined, address && new Database(address));
for (const view of views) await warm(engine, view, 'heavy');

parentPort?.on('message', (query: Query) => {
  void engine.answer(query).then((answer) => parentPort?.postMessage(answer));
});
parentPort?.postMessage('ready');

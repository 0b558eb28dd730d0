import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { poolModule } from '../../../common/workers.js';
import type { Catalog } from '../../../measures/catalog.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { UserError } from '../../../common/errors.js';
import type { Address } from '../../../store/connection.js';
import { LimitError, most } from '../limits.js';
import type { Query, Result } from '../query.js';
import { LentViews } from './lent-views.js';
import type { Task, ViewRequest } from './messages.js';
import { receivedResult, type PostedResult } from './posted-result.js';

/** With two, one long query leaves room for others. Each thread keeps its own indexes, so more cost memory. */
const THREAD_COUNT = Math.min(4, Math.max(2, availableParallelism() - 1));

/** Stopping a query ends its thread, with all that it has built. So one that is nearly done is left to finish. */
const ABANDONED_MS = 1000;

export interface PoolOptions {
  /** Seconds for a query, with its wait for a thread. */
  timeLimit: number;
  /** Megabytes of heap for a thread. */
  memoryLimit?: number;
  address?: Address;
}

/** Runs heavy queries in order of arrival, off the thread that answers light ones. */
export class ThreadPool {
  private piscina?: Piscina<Task, PostedResult>;
  private readonly retiring = new Set<Piscina>();
  private lent = new LentViews();
  private isStopped = false;

  constructor(private readonly options: PoolOptions) {}

  get waitingCount(): number {
    return this.piscina?.queueSize ?? 0;
  }

  /** Starts the first thread, unless one is running. The others start when they are needed. */
  start(): Piscina<Task, PostedResult> {
    if (this.isStopped) throw new UserError('The server is stopping.', 'UNAVAILABLE');
    const { timeLimit, memoryLimit = most('memory'), address } = this.options;
    this.piscina ??= new Piscina<Task, PostedResult>({
      ...poolModule(new URL('worker.js', import.meta.url)),
      name: 'answer',
      workerData: address,
      minThreads: 1,
      maxThreads: THREAD_COUNT,
      idleTimeout: Infinity,
      stricterFIFO: true,
      // A thread that blocks between tasks would not tend its connections to Neo4j.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: memoryLimit },
      closeTimeout: 1000 * (timeLimit + 1),
      // A thread that fails while idle is replaced, and one that cannot start fails its query.
    }).on('error', () => undefined);
    return this.piscina;
  }

  /** Gives a thread's `answer` or `validate` the query. `clientLeft` stops it. */
  async run(
    name: 'answer' | 'validate',
    query: Query,
    catalog: Catalog,
    clientLeft?: AbortSignal,
  ): Promise<Result> {
    const { timeLimit, memoryLimit = most('memory') } = this.options;
    clientLeft?.throwIfAborted();
    // Piscina's own `maxQueue` does not count tasks that can be aborted.
    if (this.waitingCount >= most('queue')) throw new LimitError('queue');
    const stop = new AbortController();
    const timers = [
      setTimeout(() => stop.abort(new LimitError('time', { allowed: timeLimit })), 1000 * timeLimit),
    ];
    const { port1: ours, port2: port } = new MessageChannel();
    const { lent } = this;
    let hasBegun = false;
    ours.on('message', (request: ViewRequest) => {
      hasBegun = true;
      lent
        .replyTo(request, catalog)
        .then((reply) => ours.postMessage(reply))
        .catch((error: unknown) => stop.abort(error));
    });
    const abandon = () =>
      timers.push(setTimeout(() => stop.abort(clientLeft?.reason), hasBegun ? ABANDONED_MS : 0));
    clientLeft?.addEventListener('abort', abandon);
    try {
      const task = { query, names: catalog.names, port };
      return receivedResult(
        await this.start().run(task, { name, signal: stop.signal, transferList: [port] }),
      );
    } catch (error) {
      stop.signal.throwIfAborted();
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw isOutOfMemory ? new LimitError('memory', { allowed: memoryLimit }) : error;
    } finally {
      clientLeft?.removeEventListener('abort', abandon);
      timers.forEach(clearTimeout);
      ours.close();
    }
  }

  /** Replaces the threads if they hold a view that is no longer served. An idle thread would never free its memory. */
  keepOnly(served: CorpusView[]): void {
    // A pool that is closing starts no thread for those who wait.
    if (this.waitingCount === 0 && !this.lent.areAmong(served)) this.retire();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all([this.piscina, ...this.retiring].map(async (piscina) => piscina?.destroy()));
  }

  private retire(): void {
    const { piscina } = this;
    this.piscina = undefined;
    this.lent = new LentViews();
    if (!piscina) return;
    this.retiring.add(piscina);
    void piscina.close().finally(() => this.retiring.delete(piscina));
  }
}

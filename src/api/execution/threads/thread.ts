import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { CorpusView } from '../../../analyses/view.js';
import { toPortable } from '../../../common/portable.js';
import { startWorker } from '../../../common/workers.js';
import type { Address } from '../../../store/connection.js';
import { LimitError } from '../limits.js';
import type { Answer, Query } from '../query.js';

/**
 * A worker thread with a fixed set of views, whose columns it shares with the main thread. It is replaced when they
 * are: an idle thread collects no garbage, and would keep an old model in memory.
 */
export class Thread {
  readonly ready: Promise<unknown>;
  isAlive = true;
  private readonly worker: Worker;

  constructor(
    private readonly views: CorpusView[],
    private readonly megabytes: number,
    address?: Address,
  ) {
    this.worker = startWorker(new URL('worker.js', import.meta.url), {
      workerData: { portable: toPortable(views), address },
      resourceLimits: { maxOldGenerationSizeMb: megabytes },
    });
    // The error itself goes to whoever awaits the next message.
    this.worker.on('error', () => (this.isAlive = false));
    this.worker.on('exit', () => this.isAlive && this.worker.emit('error', new Error('A thread exited.')));
    this.ready = once(this.worker, 'message');
  }

  serves(views: CorpusView[]): boolean {
    const isSame = views.length === this.views.length && views.every((view, at) => view === this.views[at]);
    return this.isAlive && isSame;
  }

  /** Ends the thread if `signal` aborts first, since nothing else interrupts a computation. */
  async answer(query: Query, signal: AbortSignal): Promise<Answer> {
    this.worker.postMessage(query);
    try {
      const [answer] = (await once(this.worker, 'message', { signal })) as [Answer];
      return answer;
    } catch (error) {
      await this.end();
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw isOutOfMemory ? new LimitError('memory', { allowed: this.megabytes }) : error;
    }
  }

  async end(): Promise<void> {
    await this.worker.terminate();
  }
}

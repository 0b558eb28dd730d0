import { availableParallelism } from 'node:os';
import type { CatalogSource } from '../../../analyses/catalog.js';
import { UserError } from '../../../common/errors.js';
import type { Address } from '../../../store/connection.js';
import { LimitError, most } from '../limits.js';
import type { Answer, Query } from '../query.js';
import { loadViews } from '../warm.js';
import { Thread } from './thread.js';

/** With two, one long query leaves room for others. Each thread keeps its own indexes, so more cost memory. */
const THREAD_COUNT = Math.min(4, Math.max(2, availableParallelism() - 1));

interface Seat {
  thread?: Thread;
}

/** Runs heavy queries in order of arrival, off the thread that answers light ones. */
export class ThreadPool {
  private readonly seats: Seat[] = Array.from({ length: THREAD_COUNT }, () => ({}));
  /** Taken from the end, where the warmest are. */
  private readonly free = [...this.seats];
  private readonly waiting: ((seat: Seat) => void)[] = [];
  private isStopped = false;

  constructor(
    private readonly source: CatalogSource,
    private readonly timeLimit: number,
    private readonly memoryLimit = most('memory'),
    private readonly address?: Address,
  ) {}

  get waitingCount(): number {
    return this.waiting.length;
  }

  /** The time limit includes the wait for a thread. */
  async answer(query: Query): Promise<Answer> {
    // Fail before queueing if the database is down, or each query would wait out the failures of those ahead.
    await this.source();
    if (this.waiting.length >= most('queue')) throw new LimitError('queue');
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), 1000 * this.timeLimit);
    const seat = this.free.pop() ?? (await new Promise<Seat>((take) => this.waiting.push(take)));
    try {
      timeout.signal.throwIfAborted();
      const thread = await this.currentThread(seat);
      timeout.signal.throwIfAborted();
      return await thread.answer(query, timeout.signal);
    } catch (error) {
      throw timeout.signal.aborted ? new LimitError('time', { allowed: this.timeLimit }) : error;
    } finally {
      clearTimeout(timer);
      this.release(seat);
    }
  }

  /** Gives each free seat a warm thread with the current views, so that no query has to wait for one. */
  async refresh(): Promise<void> {
    const views = await loadViews(this.source);
    if (views.length === 0 && !this.seats.some(({ thread }) => thread)) return;
    const stale = this.free.filter(({ thread }) => !thread?.serves(views));
    for (const seat of stale) this.free.splice(this.free.indexOf(seat), 1);
    await Promise.all(stale.map((seat) => this.currentThread(seat).finally(() => this.release(seat))));
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.seats.map(async ({ thread }) => thread?.end()));
  }

  private async currentThread(seat: Seat): Promise<Thread> {
    const views = await loadViews(this.source);
    if (seat.thread?.serves(views)) return seat.thread;
    await seat.thread?.end();
    if (this.isStopped) throw new UserError('The server is stopping. Try again shortly.', 'UNAVAILABLE');
    seat.thread = new Thread(views, this.memoryLimit, this.address);
    await seat.thread.ready;
    return seat.thread;
  }

  private release(seat: Seat): void {
    const next = this.waiting.shift();
    if (next) next(seat);
    else if (seat.thread?.isAlive) this.free.push(seat);
    else this.free.unshift(seat);
  }
}

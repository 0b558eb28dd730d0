import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { CatalogSource } from '../../measures/catalog.js';
import type { CorpusView } from '../../analyses/model/view.js';
import { faultOf } from '../execution/errors.js';
import type { ThreadPool } from '../execution/threads/thread-pool.js';

const INTERVAL_MS = 2000;
const LONGEST_WAIT_TO_REVIVE_MS = 60_000;

export interface Watched {
  source: CatalogSource;
  /** Called while the database is down. It resolves to whether it has started the database again. */
  reviveDatabase?: () => Promise<boolean>;
}

/** Keeps track of the database and of each corpus, for the log and for /readyz. No request waits for it. */
export class Watcher {
  isDatabaseUp = true;
  /** Each corpus as it was last seen: served with the id of a model, or with none, or not at all. */
  private seen = new Map<string, { model: string | null } | 'unavailable'>();
  private isFirstLook = true;
  private waitToRevive = INTERVAL_MS;
  private readonly stopped = new AbortController();

  constructor(
    private readonly watched: Watched,
    private readonly pool: ThreadPool,
    private readonly logger: Logger,
  ) {}

  get unavailableCorpora(): string[] {
    return [...this.seen].filter(([, state]) => state === 'unavailable').map(([name]) => name);
  }

  /** False if there is no catalog, or if every corpus in it is unavailable. */
  async canAnswer(): Promise<boolean> {
    const catalog = await this.watched.source().catch(() => null);
    if (!catalog) return false;
    return catalog.names.length === 0 || catalog.names.some((name) => this.seen.get(name) !== 'unavailable');
  }

  start(): void {
    void this.repeat(() => this.lookAtCorpora());
    void this.repeat(() => this.lookAtDatabase());
  }

  stop(): void {
    this.stopped.abort();
  }

  private async repeat(look: () => Promise<void>): Promise<void> {
    do await look();
    while (await this.wait(INTERVAL_MS));
  }

  /** False once it has been stopped. */
  private wait(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.stopped.signal }).catch(() => false);
  }

  private async lookAtCorpora(): Promise<void> {
    const catalog = await this.watched.source().catch(() => null);
    if (!catalog || this.stopped.signal.aborted) return;
    const served: CorpusView[] = [];
    for (const name of catalog.names) {
      const view = await catalog.view(name).catch((error: unknown) => this.noteUnavailable(name, error));
      if (this.stopped.signal.aborted) return;
      if (!view) continue;
      served.push(view);
      this.noteServed(view);
    }
    for (const name of this.seen.keys()) if (!catalog.names.includes(name)) this.seen.delete(name);
    this.isFirstLook = false;
    this.pool.keepOnly(served);
    this.pool.start();
  }

  private noteServed({ name, model }: CorpusView): void {
    const [before, now] = [this.seen.get(name), { model: model?.provenance.id ?? null }];
    this.seen.set(name, now);
    if (typeof before === 'object' && before.model === now.model) return;
    this.logger[this.isFirstLook ? 'debug' : 'info']({ corpus: name, ...now }, 'serving');
  }

  private noteUnavailable(corpus: string, error: unknown): void {
    if (this.seen.get(corpus) === 'unavailable' || this.stopped.signal.aborted) return;
    this.seen.set(corpus, 'unavailable');
    this.logger.error({ corpus, fault: faultOf(error) }, 'corpus unavailable');
  }

  private async lookAtDatabase(): Promise<void> {
    const outage = await this.watched.source().then(
      (catalog): unknown => catalog.outage,
      (error: unknown) => error,
    );
    if (this.stopped.signal.aborted) return;
    if (outage && this.isDatabaseUp) this.logger.error({ fault: faultOf(outage) }, 'unavailable');
    if (!outage && !this.isDatabaseUp) this.logger.info('recovered');
    this.isDatabaseUp = !outage;
    if (outage) await this.revive();
    else this.waitToRevive = INTERVAL_MS;
  }

  private async revive(): Promise<void> {
    try {
      if (await this.watched.reviveDatabase?.()) this.logger.info('started Neo4j again');
    } catch (error) {
      this.logger.error({ fault: faultOf(error) }, 'could not start Neo4j again');
      await this.wait(this.waitToRevive);
      this.waitToRevive = Math.min(2 * this.waitToRevive, LONGEST_WAIT_TO_REVIVE_MS);
    }
  }
}

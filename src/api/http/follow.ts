import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { CatalogSource } from '../../analyses/catalog.js';
import type { CorpusView } from '../../analyses/view.js';
import { UserError } from '../../common/errors.js';
import { Engine } from '../execution/engine.js';
import { faultOf } from '../execution/errors.js';
import type { ThreadPool } from '../execution/threads/pool.js';
import { loadViews, warm } from '../execution/warm.js';

const INTERVAL_MS = 2000;

/** Loads and warms every corpus, and then each new model as it appears, until `signal` aborts. */
export async function followCatalog(
  source: CatalogSource,
  pool: ThreadPool,
  logger: Logger,
  signal: AbortSignal,
): Promise<void> {
  const engine = new Engine(source);
  const warmed = new WeakSet<CorpusView>();

  async function warmNewViews(level: 'debug' | 'info'): Promise<void> {
    for (const view of await loadViews(source)) {
      if (warmed.has(view)) continue;
      await warm(engine, view, 'light');
      warmed.add(view);
      logger[level]({ corpus: view.name, model: view.model?.provenance.id ?? null }, 'serving');
    }
  }

  async function keepUp(): Promise<void> {
    let wasDown = false;
    while (await setTimeout(INTERVAL_MS, true, { signal }).catch(() => false)) {
      try {
        await Promise.all([pool.refresh(), warmNewViews('info')]);
        if (wasDown) logger.info('recovered');
        wasDown = false;
      } catch (error) {
        const cause = error instanceof UserError ? { reason: error.message } : { fault: faultOf(error) };
        if (!wasDown && !signal.aborted) logger.error(cause, 'unavailable');
        wasDown = true;
      }
    }
  }

  await Promise.all([pool.refresh(), warmNewViews('debug')]);
  void keepUp();
}

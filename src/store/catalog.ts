import type { Catalog, CatalogSource } from '../analyses/catalog.js';
import type { CorpusView } from '../measures/corpus-view.js';
import type { Model } from '../measures/model.js';
import { UserError } from '../common/errors.js';
import type { Dataset } from '../corpus/dataset.js';
import { BundleGone, BundleReader } from './bundles.js';
import type { Database } from './connection.js';
import { pendingPaperCount, readStates, STATE_LIFETIME_MS, type CorpusState } from './corpus-state.js';

const ANSWER_WITHIN_MS = 4000;

async function loadView(name: string, state: CorpusState, reader: BundleReader): Promise<CorpusView> {
  const [dataset, model] = await Promise.all([
    reader.load<Dataset>((state.trained ?? state.imported).dataset),
    state.trained && reader.load<Model>(state.trained.model),
  ]);
  return { name, dataset, model, pendingPaperCount: pendingPaperCount(state) };
}

/**
 * Serves what is stored, and follows it as it changes. Each view is read once; after that a request costs at most
 * one small read, which it shares with all the others of that moment.
 */
export function storedCatalog(database: Database): CatalogSource {
  const loaded = new Map<string, { reader: BundleReader; state: string; view: Promise<CorpusView | null> }>();
  let states = new Map<string, string>();
  let latest: { askedAt: number; catalog: Promise<Catalog> } | undefined;

  async function refresh(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    // A server that hangs must fail requests as quickly as one that is down.
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => setImmediate(() => reject(database.unreachable())), ANSWER_WITHIN_MS);
    });
    states = await Promise.race([readStates(database), tooLate]).finally(() => clearTimeout(timer));
    for (const name of loaded.keys()) if (!states.has(name)) loaded.delete(name);
  }

  function view(name: string): Promise<CorpusView | null> {
    const state = states.get(name);
    const known = loaded.get(name);
    if (state === undefined) return Promise.resolve(null);
    if (known?.state === state) return known.view;
    const reader = known?.reader ?? new BundleReader(database, name);
    const loading = loadView(name, JSON.parse(state) as CorpusState, reader).catch(async (error: unknown) => {
      if (loaded.get(name)?.view === loading) loaded.delete(name);
      if (!(error instanceof BundleGone)) throw error;
      await refresh();
      if (states.get(name) !== state) return view(name);
      throw new UserError(
        `Part of "${name}" is missing from Neo4j. Restore a backup, or delete it and import it again.`,
        'UNAVAILABLE',
      );
    });
    loaded.set(name, { reader, state, view: loading });
    return loading;
  }

  return () => {
    const now = performance.now();
    if (!latest || now - latest.askedAt > STATE_LIFETIME_MS) {
      latest = { askedAt: now, catalog: refresh().then(() => ({ names: [...states.keys()], view })) };
    }
    return latest.catalog;
  };
}

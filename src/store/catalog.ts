import { UserError } from '../common/errors.js';
import { collectGarbage } from '../common/garbage.js';
import { keyOfArray } from '../common/stored-array.js';
import type { Dataset } from '../corpus/dataset.js';
import type { Catalog, CatalogSource } from '../measures/catalog.js';
import type { CorpusView } from '../measures/corpus-view.js';
import type { Model } from '../measures/model.js';
import { BlockGone } from './blocks/blocks.js';
import { keeperOf, type Keeper } from './blocks/keeper.js';
import { BundleReader } from './bundles.js';
import type { Database } from './connection.js';
import {
  parseState,
  pendingPaperCount,
  readStates,
  servedBundles,
  servedData,
  STATE_LIFETIME_MS,
  type CorpusState,
} from './corpus-state.js';
import { cachedNames } from './publish.js';

const ANSWER_WITHIN_MS = 4000;
/** A view that failed, or whose arrays outgrew the budget, is loaded again no sooner than this. */
const RELOAD_AFTER_MS = 10_000;
/** A job on this machine may be writing to the cache what no state names yet. */
const CACHE_SPARED_MS = 24 * 3600_000;

interface Loaded {
  state: string;
  reader: BundleReader;
  view: Promise<CorpusView | null>;
  at: number;
  hasFailed?: boolean;
  /** For a view whose arrays load lazily: their keeper, and its count of setbacks when the view was made. */
  lazy?: { keeper: Keeper; setbacks: number };
}

/** Finds a missing block now and not in some later request, and lets go of what earlier views loaded. */
async function watchLazyArrays(reader: BundleReader, state: CorpusState): Promise<Loaded['lazy']> {
  const { blocks } = reader;
  const arrays = (await Promise.all(servedBundles(state).map((bundle) => reader.arraysOf(bundle)))).flat();
  const uncached = cachedNames(arrays).filter((digest) => !blocks.cache.has(digest));
  const stored = uncached.length > 0 ? await blocks.storedDigests() : null;
  if (uncached.some((digest) => !stored?.has(digest))) throw new BlockGone(blocks.corpus);
  const keeper = await keeperOf(blocks.database);
  keeper.keepOnly({ corpus: blocks.corpus, keys: arrays.map(keyOfArray) });
  return { keeper, setbacks: keeper.setbacks() };
}

async function loadView(name: string, loaded: Omit<Loaded, 'view'>): Promise<CorpusView> {
  const { reader } = loaded;
  const state = parseState(name, loaded.state);
  const { dataset: storedDataset, generation } = servedData(state);
  const [dataset, model] = await Promise.all([
    reader.load<Dataset>(storedDataset),
    state.trained && reader.load<Model>(state.trained.model),
  ]);
  if (reader.isLazy) loaded.lazy = await watchLazyArrays(reader, state);
  return { name, dataset, model, generation, pendingPaperCount: pendingPaperCount(state) };
}

/** A new view holds no array, so making one gives back the memory of those that are no longer asked for. */
const needsReload = ({ at, hasFailed, lazy }: Loaded) =>
  performance.now() - at > RELOAD_AFTER_MS &&
  (hasFailed || (lazy && lazy.keeper.setbacks() !== lazy.setbacks));

/** After a view was replaced. Its arrays are shared memory, which V8 does not weigh when it decides to collect. */
function tidyUp({ reader, state }: Loaded): void {
  const tidy = async () => {
    collectGarbage();
    const bundles = JSON.parse(state) as CorpusState;
    if (reader.blocks.database.address.isManaged) return;
    const arrays = await Promise.all(servedBundles(bundles).map((bundle) => reader.arraysOf(bundle)));
    reader.blocks.cache.keepOnly(cachedNames(arrays.flat()), CACHE_SPARED_MS);
  };
  setTimeout(() => void tidy().catch(() => undefined), RELOAD_AFTER_MS).unref();
}

/**
 * Serves what is stored, and follows it as it changes. A request costs at most one small read, which it shares with
 * all the others of that moment. While Neo4j is down, it serves what it served last.
 */
export function storedCatalog(database: Database): CatalogSource {
  const loaded = new Map<string, Loaded>();
  let states: Map<string, string> | undefined;
  let outage: UserError | undefined;
  let latest: { askedAt: number; catalog: Promise<Catalog> } | undefined;
  let retrying: Promise<unknown> | undefined;

  async function refresh(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    // A server that hangs must be noticed as surely as one that is down.
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => setImmediate(() => reject(database.unreachable())), ANSWER_WITHIN_MS);
    });
    try {
      states = await Promise.race([readStates(database), tooLate]).finally(() => clearTimeout(timer));
      outage = undefined;
    } catch (error) {
      if (!states || !(error instanceof UserError)) throw error;
      outage = error;
    }
    for (const name of loaded.keys()) if (!states.has(name)) loaded.delete(name);
  }

  function view(name: string): Promise<CorpusView | null> {
    const state = states?.get(name);
    const known = loaded.get(name);
    if (state === undefined) return Promise.resolve(null);
    if (known?.state === state && !needsReload(known)) return known.view;
    const next = {
      state,
      reader: known?.reader ?? new BundleReader(database, name),
      at: performance.now(),
    } as Loaded;
    next.view = loadView(name, next).catch(async (error: unknown) => {
      next.hasFailed = true;
      if (!(error instanceof BlockGone)) next.at = -Infinity;
      else await refresh();
      if (states?.get(name) !== state) return view(name);
      throw error;
    });
    loaded.set(name, next);
    if (known && !known.hasFailed) tidyUp(next);
    return next.view;
  }

  const catalog = (): Catalog => ({ names: [...(states?.keys() ?? [])], view, outage });

  return () => {
    const now = performance.now();
    if (latest && now - latest.askedAt <= STATE_LIFETIME_MS) return latest.catalog;
    // No request waits for a server that is known to be down.
    if (outage)
      retrying ??= refresh()
        .catch(() => undefined)
        .finally(() => (retrying = undefined));
    latest = { askedAt: now, catalog: outage ? Promise.resolve(catalog()) : refresh().then(catalog) };
    return latest.catalog;
  };
}

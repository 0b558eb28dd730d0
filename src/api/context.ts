import DataLoader from 'dataloader';
import type { Catalog, CatalogSource } from '../measures/catalog.js';
import type { CorpusView } from '../analyses/model/view.js';
import type { Database } from '../store/database.js';

/** Gives one value for each key, in the order of the keys. */
export type LoadBatch<Key, Value> = (keys: readonly Key[], request: RequestContext) => Promise<Value[]>;

/** What one request's resolvers share. */
export class RequestContext {
  private catalogOfRequest?: Promise<Catalog>;
  private readonly views = new Map<string, Promise<CorpusView | null>>();
  private readonly loaders = new Map<unknown, unknown>();

  constructor(
    private readonly source: CatalogSource,
    /** Absent where the corpora are held in memory alone. */
    readonly database?: Database,
  ) {}

  catalog(): Promise<Catalog> {
    return (this.catalogOfRequest ??= this.source());
  }

  /** The same view however often a request names the corpus, so that no response mixes two models. */
  view(name: string): Promise<CorpusView | null> {
    const view = this.views.get(name) ?? this.catalog().then((catalog) => catalog.view(name));
    this.views.set(name, view);
    return view;
  }

  /** This request's loader for `load`, which must be one function for all requests. It batches, and caches nothing. */
  loader<Key, Value>(load: LoadBatch<Key, Value>): DataLoader<Key, Value> {
    if (!this.loaders.has(load)) {
      this.loaders.set(load, new DataLoader<Key, Value>((keys) => load(keys, this), { cache: false }));
    }
    return this.loaders.get(load) as DataLoader<Key, Value>;
  }
}

import DataLoader from 'dataloader';
import type { Catalog, CatalogSource } from '../analyses/catalog.js';
import type { CorpusView } from '../analyses/view.js';
import { loadNovelties, type PaperNoveltyParent } from './resolvers/novelty.js';
import type { PaperParent } from './resolvers/paper.js';

/** What one request's resolvers share. Loaders are made when first used. */
export class RequestContext {
  private catalogOfRequest?: Promise<Catalog>;
  private readonly views = new Map<string, Promise<CorpusView | null>>();
  private noveltyLoader?: DataLoader<PaperParent, PaperNoveltyParent>;

  constructor(private readonly source: CatalogSource) {}

  catalog(): Promise<Catalog> {
    return (this.catalogOfRequest ??= this.source());
  }

  /** The same view however often a request names the corpus, so that no response mixes two models. */
  view(name: string): Promise<CorpusView | null> {
    const view = this.views.get(name) ?? this.catalog().then((catalog) => catalog.view(name));
    this.views.set(name, view);
    return view;
  }

  get novelties(): DataLoader<PaperParent, PaperNoveltyParent> {
    return (this.noveltyLoader ??= new DataLoader(loadNovelties, { cache: false }));
  }
}

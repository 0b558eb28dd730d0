import type { UserError } from '../common/errors.js';
import type { CorpusView } from './corpus-view.js';

/** The corpora that were being served at one moment. */
export interface Catalog {
  /** In alphabetical order. */
  names: string[];
  view(name: string): Promise<CorpusView | null>;
  /** Set while Neo4j cannot be reached, and the catalog is the last that was read. */
  outage?: UserError;
}

/** Gives each request its catalog. */
export type CatalogSource = () => Promise<Catalog>;

/** A catalog of views that are already in memory. */
export const catalogOf = (views: CorpusView[]): Catalog => ({
  names: views.map(({ name }) => name).sort(),
  view: (name) => Promise.resolve(views.find((view) => view.name === name) ?? null),
});

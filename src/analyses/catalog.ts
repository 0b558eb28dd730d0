import type { CorpusView } from './view.js';

/** The corpora that were being served at one moment. */
export interface Catalog {
  /** In alphabetical order. */
  names: string[];
  view(name: string): Promise<CorpusView | null>;
}

/** Gives each request its catalog. */
export type CatalogSource = () => Promise<Catalog>;

/** A catalog of views that are already in memory. */
export const catalogOf = (views: CorpusView[]): Catalog => ({
  names: views.map(({ name }) => name).sort(),
  view: (name) => Promise.resolve(views.find((view) => view.name === name) ?? null),
});

import type { CatalogSource } from '../../analyses/catalog.js';
import type { CorpusView } from '../../analyses/view.js';
import { stringAt } from '../../corpus/strings.js';
import { paperCount } from '../../corpus/dataset.js';
import { venuesBefore } from '../../measures/histories.js';
import type { Engine } from './engine.js';

const LIGHT_FIELDS = `coverage { field }
  paper(id: $id) { citationPercentile isHit isSuperHit novelty { team { adjustedPercentile } } }`;

/** Has this thread build the indexes that a view's first query would otherwise wait for. */
export async function warm(engine: Engine, { name, dataset }: CorpusView): Promise<void> {
  if (paperCount(dataset) === 0) return;
  venuesBefore(dataset, 0, 0);
  await engine.answer({
    text: `query($name: String!, $id: ID!) { corpus(name: $name) { ${LIGHT_FIELDS} } }`,
    variables: { name, id: stringAt(dataset.ids, paperCount(dataset) - 1) },
  });
}

export async function loadViews(source: CatalogSource): Promise<CorpusView[]> {
  const catalog = await source();
  const views = await Promise.all(catalog.names.map((name) => catalog.view(name)));
  return views.filter((view) => view !== null);
}

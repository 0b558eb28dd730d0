import type { CatalogSource } from '../../analyses/catalog.js';
import { prepareView } from '../../analyses/prepare.js';
import type { CorpusView } from '../../analyses/view.js';
import { collectGarbage } from '../../common/garbage.js';
import { paperCount } from '../../corpus/dataset.js';
import { stringAt, stringCount, type Strings } from '../../corpus/strings.js';
import { venuesBefore } from '../../measures/histories.js';
import type { Engine } from './engine.js';

const OF_PAPERS = 'papers(first: 1) { pageInfo { endCursor } nodes { citationPercentile isHit isSuperHit } }';
const DECILES = 'rows { hitRate } sample { recentYears }';

/** In a larger corpus, the indexes for search and for cohorts by type take too much memory to build unasked. */
const FULLY_PREPARED_UP_TO = 300_000;

const anyOf = (ids: Strings) => JSON.stringify(stringCount(ids) > 0 ? stringAt(ids, 0) : '');

/** Each thread builds only the indexes that its kind of query usually needs, since they take memory. */
const FIRST_QUERIES = {
  light: ({ dataset }: CorpusView) => `${OF_PAPERS} coverage { field }
    concept(id: ${anyOf(dataset.concepts.ids)}) { paperCount researchField { index } }
    context(id: ${anyOf(dataset.contexts.ids)}) { paperCount publishedCount researchField { index } }`,
  heavy: () => `${OF_PAPERS}
    noveltyDeciles(measure: CONTEXT) { ${DECILES} } citationDeciles(measure: CONTENT) { ${DECILES} }`,
};

/** Has this thread build what a view's first query would otherwise wait for. */
export async function warm(
  engine: Engine,
  view: CorpusView,
  kind: keyof typeof FIRST_QUERIES,
): Promise<void> {
  if (paperCount(view.dataset) === 0) return;
  venuesBefore(view.dataset, 0, 0);
  if (kind === 'heavy' && paperCount(view.dataset) <= FULLY_PREPARED_UP_TO) prepareView(view);
  const text = `query($name: String!) { corpus(name: $name) { ${FIRST_QUERIES[kind](view)} } }`;
  const { code, json } = await engine.answer({ text, variables: { name: view.name } });
  collectGarbage();
  if (code === 'GRAPHQL_VALIDATION_FAILED')
    throw new Error(`The warm-up query no longer fits the schema: ${json}`);
}

export async function loadViews(source: CatalogSource): Promise<CorpusView[]> {
  const catalog = await source();
  const views = await Promise.all(catalog.names.map((name) => catalog.view(name)));
  return views.filter((view) => view !== null);
}

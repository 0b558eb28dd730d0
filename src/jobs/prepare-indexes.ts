import { spellingsByInitials } from '../analyses/drafts/find-journal.js';
import {
  prepareDatasetAggregates,
  prepareModelAggregates,
} from '../analyses/aggregates/prepare-aggregates.js';
import { prepareSearch } from '../analyses/search/prepare-search.js';
import { coverageOf } from '../corpus/quality/coverage.js';
import { importWarnings } from '../corpus/quality/import-warnings.js';
import { papersOfNodes, papersOfVenues, type Dataset } from '../corpus/dataset.js';
import { dataDigest, yearDigestsOf } from '../corpus/digest.js';
import { authorHistories } from '../measures/histories.js';
import type { Model } from '../measures/model.js';
import { citersOfOutsideWorks, citersOfPapers } from '../measures/outcomes/citers.js';
import { supportedMeasures } from '../measures/support.js';

/**
 * Builds the indexes of the whole corpus, to be stored with it, so that no request has to. `afterStep` is told how
 * many steps are done, and may shelve what they made.
 */
export async function prepareDataset(
  dataset: Dataset,
  earlier?: Dataset,
  afterStep?: (done: number, total: number) => Promise<void>,
): Promise<void> {
  const { concepts, contexts, authors, labels, documentTypes, funders, institutions } = dataset;
  const facets = [concepts, contexts, authors, labels, documentTypes, funders, institutions];
  const steps = [
    ...[yearDigestsOf, dataDigest, coverageOf, importWarnings, supportedMeasures].map(
      (index) => () => index.prepare(dataset),
    ),
    ...facets.map((facet) => () => papersOfNodes.prepare(facet)),
    ...[papersOfVenues, authorHistories, citersOfPapers, citersOfOutsideWorks].map(
      (index) => () => index.prepare(dataset),
    ),
    () => prepareDatasetAggregates(dataset),
    () => spellingsByInitials.prepare(contexts),
    () => prepareSearch(dataset, earlier),
  ];
  for (const [at, step] of steps.entries()) {
    step();
    await afterStep?.(at + 1, steps.length);
  }
}

/** The model with the indexes that need both it and this dataset, in place of any that it had. */
export function withIndexes(name: string, dataset: Dataset, earlier: Model): Model {
  const model = Object.fromEntries(Object.entries(earlier).filter(([key]) => !key.startsWith('$'))) as Model;
  prepareModelAggregates({ name, dataset, model, pendingPaperCount: null });
  return model;
}

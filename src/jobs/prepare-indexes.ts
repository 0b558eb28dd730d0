import { spellingsByInitials } from '../analyses/drafts/find-journal.js';
import {
  prepareDatasetAggregates,
  prepareModelAggregates,
} from '../analyses/aggregates/prepare-aggregates.js';
import { prepareSearch } from '../analyses/search/prepare-search.js';
import { coverageOf } from '../corpus/quality/coverage.js';
import { papersOfNodes, papersOfVenues, type Dataset } from '../corpus/dataset.js';
import { dataDigest, yearDigestsOf } from '../corpus/digest.js';
import { authorHistories } from '../measures/histories.js';
import type { Model } from '../measures/model.js';
import { citersOfOutsideWorks, citersOfPapers } from '../measures/outcomes/citers.js';

/** Builds the indexes of the whole corpus, to be stored with it, so that no request has to. */
export function prepareDataset(dataset: Dataset, earlier?: Dataset): void {
  const { concepts, contexts, authors, labels, documentTypes, funders, institutions } = dataset;
  for (const facet of [concepts, contexts, authors, labels, documentTypes, funders, institutions])
    papersOfNodes.prepare(facet);
  for (const index of [
    papersOfVenues,
    authorHistories,
    coverageOf,
    yearDigestsOf,
    dataDigest,
    citersOfPapers,
    citersOfOutsideWorks,
  ])
    index.prepare(dataset);
  spellingsByInitials.prepare(contexts);
  prepareSearch(dataset, earlier);
  prepareDatasetAggregates(dataset);
}

/** The model with the indexes that need both it and this dataset, in place of any that it had. */
export function withIndexes(name: string, dataset: Dataset, earlier: Model): Model {
  const model = Object.fromEntries(Object.entries(earlier).filter(([key]) => !key.startsWith('$'))) as Model;
  prepareModelAggregates({ name, dataset, model, pendingPaperCount: null });
  return model;
}

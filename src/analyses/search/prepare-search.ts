import type { Dataset } from '../../corpus/dataset.js';
import { profilesOfAuthors } from '../../corpus/identity/people/find-authors.js';
import { nodeIndex } from './node-index.js';
import { preparePaperSearch } from './search-papers.js';

/** Builds the indexes of words, to be stored with the dataset. What `earlier` has of the same texts is kept. */
export function prepareSearch(dataset: Dataset, earlier?: Dataset | null): void {
  const { concepts, contexts, authors, labels, documentTypes, funders, institutions } = dataset;
  for (const facet of [concepts, contexts, authors, labels, documentTypes, funders, institutions])
    nodeIndex.prepare(facet);
  profilesOfAuthors.prepare(authors);
  preparePaperSearch(dataset, earlier);
}

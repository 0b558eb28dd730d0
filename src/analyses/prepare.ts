import { papersOfNodes, papersOfVenues } from '../corpus/dataset.js';
import { prepareSearch } from './search.js';
import type { CorpusView } from './view.js';

/** Builds what filters, searches and portfolios would otherwise build when first asked. */
export function prepareView(view: CorpusView): void {
  const { dataset } = view;
  const { concepts, contexts, authors, labels, documentTypes, funders, institutions } = dataset;
  for (const facet of [concepts, contexts, authors, labels, documentTypes, funders, institutions]) {
    papersOfNodes(facet);
  }
  papersOfVenues(dataset);
  prepareSearch(dataset);
}

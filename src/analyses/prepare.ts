import { papersOfNodes, papersOfVenues } from '../corpus/dataset.js';
import { indexOfTitles, nodesSpelt } from './name-index.js';
import type { CorpusView } from './view.js';

/** Builds what filters, searches and portfolios would otherwise build when first asked. */
export function prepareView(view: CorpusView): void {
  const { dataset } = view;
  const { concepts, contexts, authors, labels, documentTypes, funders, institutions } = dataset;
  for (const facet of [concepts, contexts, authors, labels, documentTypes, funders, institutions]) {
    papersOfNodes(facet);
    nodesSpelt(facet, '');
  }
  papersOfVenues(dataset);
  indexOfTitles(dataset.titles);
}

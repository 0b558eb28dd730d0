import { papersOfNodes, papersOfVenues } from '../corpus/dataset.js';
import { citationRanksBy } from '../measures/citations.js';
import { CORE_MEASURES } from '../measures/score.js';
import { indexOfTitles, nodesSpelt } from './name-index.js';
import { scoresOf, type CorpusView } from './view.js';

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
  for (const rankCitations of Object.values(citationRanksBy)) rankCitations(dataset);
  for (const measure of CORE_MEASURES) scoresOf(view, measure, 'YEAR_AND_TYPE');
}

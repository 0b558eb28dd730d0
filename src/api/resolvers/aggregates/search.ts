import { listSize } from '../../../analyses/arguments.js';
import { searchNodes, searchPapers, searchVenues } from '../../../analyses/search.js';
import type { CorpusView } from '../../../analyses/view.js';
import { papersOfNodes, type Facet } from '../../../corpus/dataset.js';
import { listLength } from '../../../corpus/lists.js';
import { stringAt } from '../../../corpus/strings.js';
import type { Attribute, Resolvers } from '../../generated/types.js';

const FACETS = {
  LABEL: 'labels',
  DOCUMENT_TYPE: 'documentTypes',
  FUNDER: 'funders',
  INSTITUTION: 'institutions',
} as const;

export const facetOfAttribute = ({ dataset }: CorpusView, attribute: Attribute): Facet =>
  dataset[FACETS[attribute]];

const found = (view: CorpusView, facet: Facet, { text, first }: { text: string; first: number }) =>
  searchNodes(view.dataset, facet, text, listSize(first)).map((node) => ({ view, facet, node }));

export const searchResolvers: Resolvers = {
  Corpus: {
    searchPapers: (view, { text, first }) =>
      searchPapers(view.dataset, text, listSize(first)).map((paper) => ({ view, paper })),
    searchAuthors: (view, request) => found(view, view.dataset.authors, request),
    searchConcepts: (view, request) => found(view, view.dataset.concepts, request),
    searchContexts: (view, request) => found(view, view.dataset.contexts, request),
    venues: (view, { text, first }) =>
      searchVenues(view.dataset, text, listSize(first)).map((node) => ({
        view,
        facet: view.dataset.contexts,
        node,
      })),
    attributeValues: (view, request) =>
      found(view, facetOfAttribute(view, request.attribute), request).map(({ facet, node }) => ({
        name: stringAt(facet.names, node),
        paperCount: listLength(papersOfNodes(facet), node),
      })),
  },
};

import { listSize } from '../../../analyses/arguments.js';
import { searchNodes, searchVenues } from '../../../analyses/search/search-nodes.js';
import { searchPapers } from '../../../analyses/search/search-papers.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import type { Facet } from '../../../corpus/dataset.js';
import type { Resolvers } from '../../generated/types.js';

const found = (view: CorpusView, facet: Facet, { text, first }: { text: string; first: number }) =>
  searchNodes(view.dataset, facet, text, listSize(first)).map((node) => ({ view, facet, node }));

export const searchResolvers: Resolvers = {
  Corpus: {
    searchPapers: (view, { text, first, inAbstracts }) =>
      searchPapers(view.dataset, text, listSize(first), { inAbstracts }).map((paper) => ({ view, paper })),
    searchAuthors: (view, request) => found(view, view.dataset.authors, request),
    searchConcepts: (view, request) => found(view, view.dataset.concepts, request),
    searchContexts: (view, request) => found(view, view.dataset.contexts, request),
    venues: (view, { text, first }) =>
      searchVenues(view.dataset, text, listSize(first)).map((node) => ({
        view,
        facet: view.dataset.contexts,
        node,
      })),
  },
};

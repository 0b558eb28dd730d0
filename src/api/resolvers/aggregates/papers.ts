import { selectPapers } from '../../../analyses/filter.js';
import { pageOf, type PageRequest } from '../../../analyses/pages.js';
import type { CorpusView } from '../../../analyses/view.js';
import { papersOfNodes } from '../../../corpus/dataset.js';
import { listAt } from '../../../corpus/lists.js';
import type { Resolvers } from '../../generated/types.js';

function connection(view: CorpusView, selected: Int32Array, request: PageRequest) {
  const { papers, totalCount, hasNextPage, endCursor } = pageOf(view, selected, request);
  return {
    nodes: papers.map((paper) => ({ view, paper })),
    totalCount,
    pageInfo: { hasNextPage, endCursor },
  };
}

export const pageResolvers: Resolvers = {
  Corpus: {
    papers: (view, request) => connection(view, selectPapers(view, request.filter), request),
  },
  Author: {
    papers: ({ view, facet, node }, request) => connection(view, listAt(papersOfNodes(facet), node), request),
  },
};

import { filteredPage, pageOf, type Page, type PageRequest } from '../../../analyses/filters/pages.js';
import { paperFieldsOf } from '../../../analyses/filters/paper-fields.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { isStray } from '../../../measures/strays.js';
import type { Resolvers } from '../../generated/types.js';
import { researchFields } from '../model/research-fields.js';

const connectionOf = (view: CorpusView, { papers, hasNextPage, endCursor, ...page }: Page) => ({
  ...page,
  nodes: papers.map((paper) => ({ view, paper })),
  pageInfo: { hasNextPage, endCursor },
});

/** A page of ascending papers. */
export const connection = (view: CorpusView, papers: Int32Array, request: PageRequest) =>
  connectionOf(view, pageOf(view, papers, request));

export const paperListResolvers: Resolvers = {
  Corpus: {
    papers: (view, request) => connectionOf(view, filteredPage(view, request)),
  },
  Paper: {
    isStray: ({ view, paper }) => isStray(view.dataset, paper),
    researchField({ view, paper }) {
      const { hypergraph, ofPaper } = paperFieldsOf(view);
      return researchFields(view, hypergraph)[ofPaper[paper]] ?? null;
    },
  },
};

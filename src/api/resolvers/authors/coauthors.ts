import { listSize } from '../../../analyses/arguments.js';
import { closestCoauthors, type Coauthorship } from '../../../analyses/networks/coauthors.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import type { Resolvers } from '../../generated/types.js';
import { filteredConnection } from '../citations/filtered-connection.js';
import { limitedWalk } from '../citations/walk.js';

export interface CoauthorParent extends Coauthorship {
  view: CorpusView;
}

export const coauthorResolvers: Resolvers = {
  Author: {
    async coauthors({ view, node }, { first }, request) {
      const count = listSize(first);
      const walk = limitedWalk(request, view, "Read the authors of this author's `papers` page by page.");
      const [papers] = await walk('papersOfAuthor', [node]);
      const teams = await walk('authorsOfPaper', papers);
      return closestCoauthors(node, papers, teams, count).map((found) => ({ ...found, view }));
    },
  },
  Coauthor: {
    author: ({ view, coauthor }) => ({ view, facet: view.dataset.authors, node: coauthor }),
    sharedPaperCount: ({ papers }) => papers.length,
    firstYear: ({ view, papers }) => view.dataset.years[papers[0]],
    lastYear: ({ view, papers }) => view.dataset.years[papers[papers.length - 1]],
    sharedPapers: ({ view, papers }, list, request) => filteredConnection(request, view, papers, list),
  },
};

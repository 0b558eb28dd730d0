import { inRange } from '../../../analyses/arguments.js';
import { selectPapers } from '../../../analyses/filters/paper-filter.js';
import { shortestChain, type Expand } from '../../../analyses/networks/shortest-chain.js';
import { requireNode } from '../../../analyses/search/find-node.js';
import { paperCount } from '../../../corpus/dataset.js';
import type { Resolvers } from '../../generated/types.js';
import { limitedWalk } from '../citations/walk.js';

const LONGEST_CHAIN = 20;
const ADVICE = 'Lower `maxLinks`.';

export const chainResolvers: Resolvers = {
  Corpus: {
    async citationChain(view, { from, to, maxLinks }, request) {
      const walk = limitedWalk(request, view, ADVICE);
      const [citing, cited] = [from, to].map((id) => selectPapers(view, { ids: [id] })[0]);
      const chain = await shortestChain(
        { node: citing, expand: (papers) => walk('references', papers) },
        { node: cited, expand: (papers) => walk('citers', papers) },
        inRange('maxLinks', maxLinks, 1, LONGEST_CHAIN),
      );
      return chain && chain.map((paper) => ({ view, paper }));
    },

    // The search alternates between authors and papers, so authors are numbered on from the last paper.
    async coauthorChain(view, { from, to, maxLinks }, request) {
      const { dataset } = view;
      const { authors } = dataset;
      const offset = paperCount(dataset);
      const walk = limitedWalk(request, view, ADVICE);
      const ends = [from, to].map((id) => requireNode(dataset, authors, id, 'author'));
      const isOnePerson = (author: number) => authors.isAmbiguous[author] === 0 || ends.includes(author);
      const expand: Expand = async (nodes, depth) => {
        if (depth % 2 === 0)
          return walk(
            'papersOfAuthor',
            nodes.map((node) => node - offset),
          );
        const teams = await walk('authorsOfPaper', nodes);
        return teams.map((team) => team.filter(isOnePerson).map((author) => author + offset));
      };
      const chain = await shortestChain(
        { node: ends[0] + offset, expand },
        { node: ends[1] + offset, expand },
        2 * inRange('maxLinks', maxLinks, 1, LONGEST_CHAIN),
      );
      const authorOf = (node: number) => ({ view, facet: authors, node: node - offset });
      return (
        chain &&
        chain.flatMap((paper, at) =>
          at % 2 === 0
            ? []
            : { from: authorOf(chain[at - 1]), paper: { view, paper }, to: authorOf(chain[at + 1]) },
        )
      );
    },
  },
};

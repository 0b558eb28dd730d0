import { listSize } from '../../../analyses/arguments.js';
import { explain, type Explanation } from '../../../analyses/explain/explanation.js';
import { highest } from '../../../statistics/leaders.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import { facetOf } from '../../../measures/hypergraphs.js';
import { CORE_MEASURES } from '../../../measures/score.js';
import type { Resolvers } from '../../generated/types.js';
import { nodePair, type YearModel } from './year-model.js';

export type ExplanationParent = Explanation & YearModel;

export const explanationResolvers: Resolvers = {
  Novelty: {
    explanation({ of: { view, work }, measure }) {
      const core = CORE_MEASURES.find((name) => name === measure);
      const explanation = core && explain(view, work, core);
      return explanation ? { ...explanation, view } : null;
    },
  },
  Explanation: {
    contributions({ view, hypergraph, isOfAuthors, contributions }, { first }) {
      const facet = isOfAuthors ? view.dataset.authors : facetOf(view.dataset, hypergraph);
      const all = contributions();
      const amounts = all.map(({ amount }) => amount);
      return highest(amounts, listSize(first)).map((at) => {
        const { node, amount } = all[at];
        return {
          name: stringAt(facet.names, node),
          [isOfAuthors ? 'author' : 'node']: { view, facet, node },
          amount,
        };
      });
    },
    mostDistantPair(explanation) {
      const pair = explanation.mostDistantPair();
      return pair && nodePair(explanation, pair);
    },
    unknown: ({ view, hypergraph, unknown }) =>
      unknown.map((node) => ({ view, facet: facetOf(view.dataset, hypergraph), node })),
    authorsWithoutHistory: ({ view, authorsWithoutHistory }) =>
      authorsWithoutHistory.map((node) => ({ view, facet: view.dataset.authors, node })),
  },
};

import { embeddingsIn } from '../../../analyses/model/view.js';
import { NONE } from '../../../corpus/columns/lists.js';
import { indexOfString } from '../../../corpus/columns/strings.js';
import { facetOf } from '../../../measures/hypergraphs.js';
import { scoreSet } from '../../../measures/scorer.js';
import { knownRows, rowOf, thetaOf } from '../../../model/embeddings.js';
import { logPropensity } from '../../../model/novelty.js';
import type { Resolvers } from '../../generated/types.js';
import { hypergraphName } from '../../values.js';

export const combinationResolvers: Resolvers = {
  Corpus: {
    combinations(view, { hypergraph, year, sets }) {
      const embeddings = embeddingsIn(view, hypergraphName(hypergraph), year);
      const facet = facetOf(view.dataset, hypergraphName(hypergraph));
      return sets.map((set) => {
        const ids = [...new Set(set)];
        const nodes = ids.map((id) => indexOfString(facet.ids, id));
        const { score, size, unscoredReason } = scoreSet(embeddings, nodes);
        return {
          novelty: score,
          logPropensity:
            embeddings && score !== null ? logPropensity(embeddings, knownRows(embeddings, nodes)) : null,
          size,
          unknown: ids.filter((_, at) => !embeddings || rowOf(embeddings, nodes[at]) === NONE),
          unscoredReason,
        };
      });
    },
    embeddings(view, { hypergraph, year, ids }) {
      const embeddings = embeddingsIn(view, hypergraphName(hypergraph), year);
      const facet = facetOf(view.dataset, hypergraphName(hypergraph));
      return ids.map((id) => {
        const row = embeddings ? rowOf(embeddings, indexOfString(facet.ids, id)) : NONE;
        if (!embeddings || row === NONE) return null;
        return { theta: Array.from(thetaOf(embeddings, row)), salience: embeddings.salience[row] };
      });
    },
  },
};

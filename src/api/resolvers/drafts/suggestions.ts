import { inRange, listSize } from '../../../analyses/arguments.js';
import { completionsOf } from '../../../analyses/generation/completions.js';
import { unmadeCombinations } from '../../../analyses/generation/unmade.js';
import { NONE } from '../../../corpus/columns/lists.js';
import { facetOf } from '../../../measures/hypergraphs.js';
import { scoreSet } from '../../../measures/scorer.js';
import { knownRows } from '../../../model/embeddings.js';
import type { Resolvers } from '../../generated/types.js';
import { hypergraphName } from '../../values.js';
import { modelIn, nodeOfRow } from '../model/year-model.js';

const LARGEST_SIZE = 6;
const MOST_CANDIDATES = 1000;

export const suggestionResolvers: Resolvers = {
  Corpus: {
    unmadeCombinations(view, { hypergraph, year, order, size, among, first }) {
      const search = {
        order,
        size: inRange('size', size, 2, LARGEST_SIZE),
        among: inRange('among', among, 2, MOST_CANDIDATES),
        first: listSize(first),
      };
      const model = modelIn(view, hypergraphName(hypergraph), year);
      if (!model) return [];
      const facet = facetOf(view.dataset, model.hypergraph);
      return unmadeCombinations(view.dataset, facet, model.embeddings, search).map((found) => ({
        ...found,
        nodes: found.nodes.map((node) => ({ view, facet, node })),
        laterPaper: found.laterPaper === NONE ? null : { view, paper: found.laterPaper },
      }));
    },
  },
  Draft: {
    completions({ novelty: { view, work } }, { hypergraph, first }) {
      const count = listSize(first);
      const model = modelIn(view, hypergraphName(hypergraph), work.year);
      if (!model) return [];
      const { embeddings } = model;
      const nodes = Array.from(hypergraph === 'CONTENT' ? work.concepts : work.contexts);
      return completionsOf(embeddings, knownRows(embeddings, nodes), count).map(({ row, probability }) => ({
        node: nodeOfRow(model, row),
        probability,
        novelty: scoreSet(embeddings, [...nodes, embeddings.nodeOfRow[row]]).score,
      }));
    },
  },
};

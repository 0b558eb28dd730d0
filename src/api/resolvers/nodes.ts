import type { CorpusView } from '../../analyses/model/view.js';
import { nodesSpelt } from '../../analyses/search/nodes-spelt.js';
import { severalNodes } from '../../analyses/search/find-node.js';
import { IDENTIFIED_BY, papersOfNodes, papersOfVenues, type Facet } from '../../corpus/dataset.js';
import { listLength, NONE } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import type { Resolvers } from '../generated/types.js';

/** A node of one of the view's facets. */
export interface NodeOfView {
  view: CorpusView;
  facet: Facet;
  node: number;
}

export type AuthorParent = NodeOfView;
export type ConceptParent = NodeOfView;
export type ContextParent = NodeOfView;

export const nodeAt = (view: CorpusView, facet: Facet, node: number): NodeOfView | null =>
  node === NONE ? null : { view, facet, node };

/** By an id of any import, or by any spelling. One that now stands for several is refused, with their ids. */
export function nodeWithId(view: CorpusView, facet: Facet, id: string): NodeOfView | null {
  const { dataset } = view;
  const nodes = nodesSpelt(dataset, facet, id);
  if (nodes.length < 2) return nodeAt(view, facet, nodes.at(0) ?? NONE);
  throw severalNodes(
    facet,
    nodes,
    id,
    facet === dataset.authors ? 'author' : facet === dataset.concepts ? 'concept' : 'context',
  );
}

export const nodeFields = {
  id: ({ facet, node }: NodeOfView) => stringAt(facet.ids, node),
  name: ({ facet, node }: NodeOfView) => stringAt(facet.names, node),
  paperCount: ({ facet, node }: NodeOfView) => listLength(papersOfNodes(facet), node),
};

export const nodeResolvers: Resolvers = {
  HypergraphNode: {
    __resolveType: ({ view, facet }) => (facet === view.dataset.concepts ? 'Concept' : 'Context'),
  },
  Concept: nodeFields,
  Context: {
    ...nodeFields,
    publishedCount: ({ view, node }) => listLength(papersOfVenues(view.dataset), node),
  },
  Author: {
    ...nodeFields,
    identifiedBy: ({ view, node }) => IDENTIFIED_BY[view.dataset.authors.identifiedBy[node]],
    isAmbiguous: ({ view, node }) => view.dataset.authors.isAmbiguous[node] === 1,
  },
};

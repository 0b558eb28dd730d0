import { newestYear } from '../../../analyses/drafts/years.js';
import type { Pair } from '../../../analyses/explain/distant-pair.js';
import { embeddingsIn, type CorpusView } from '../../../analyses/model/view.js';
import { NONE } from '../../../corpus/columns/lists.js';
import { facetOf, type HypergraphName } from '../../../measures/hypergraphs.js';
import { rowOf, type Embeddings } from '../../../model/embeddings.js';
import type { NodeOfView } from '../nodes.js';

export type HypergraphNodeParent = NodeOfView;

/** One year's model of one hypergraph, with the view that names its rows. */
export interface YearModel {
  view: CorpusView;
  hypergraph: HypergraphName;
  embeddings: Embeddings;
}

/** The newest unless a year is given. Null if that year has none. */
export function modelIn(
  view: CorpusView,
  hypergraph: HypergraphName,
  year?: number | null,
): YearModel | null {
  const embeddings = embeddingsIn(view, hypergraph, year ?? newestYear(view));
  return embeddings && { view, hypergraph, embeddings };
}

export const hypergraphOfNode = ({ view, facet }: NodeOfView): HypergraphName =>
  facet === view.dataset.concepts ? 'content' : 'context';

/** Null if the year's model does not know the node. */
export function modelKnowing(parent: NodeOfView, year?: number | null): (YearModel & { row: number }) | null {
  const model = modelIn(parent.view, hypergraphOfNode(parent), year);
  const row = model ? rowOf(model.embeddings, parent.node) : NONE;
  return model && row !== NONE ? { ...model, row } : null;
}

export const nodeOfRow = ({ view, hypergraph, embeddings }: YearModel, row: number): NodeOfView => ({
  view,
  facet: facetOf(view.dataset, hypergraph),
  node: embeddings.nodeOfRow[row],
});

export const nodePair = (model: YearModel, { from, to, distance }: Pair) => ({
  from: nodeOfRow(model, from),
  to: nodeOfRow(model, to),
  distance,
});

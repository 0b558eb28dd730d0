import { derived } from '../../common/derived.js';
import { papersOfNodes, yearRange, type Dataset, type Facet } from '../../corpus/dataset.js';
import { lowerBound } from '../../common/lower-bound.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { facetOf, type HypergraphName } from '../../measures/hypergraphs.js';
import { rowOf, thetaOf } from '../../model/embeddings.js';
import { embeddingsIn, type CorpusView } from '../model/view.js';
import { similarity } from './likeness.js';

/** How many papers of the years before `year` link to the node. */
export const paperCountBefore = (dataset: Dataset, facet: Facet, node: number, year: number): number =>
  lowerBound(listAt(papersOfNodes(facet), node), yearRange(dataset, year).start);

export const paperCountIn = (dataset: Dataset, facet: Facet, node: number, year: number): number =>
  paperCountBefore(dataset, facet, node, year + 1) - paperCountBefore(dataset, facet, node, year);

export const totalSalience = derived((salience: Float32Array) =>
  salience.reduce((sum, value) => sum + value, 0),
);

/** A node's salience and drift in each year that knows it. */
export function trajectoryOf(view: CorpusView, hypergraph: HypergraphName, node: number) {
  const known = (view.model?.hypergraphs[hypergraph].years ?? []).flatMap(({ year }) => {
    const embeddings = embeddingsIn(view, hypergraph, year);
    const row = embeddings ? rowOf(embeddings, node) : NONE;
    return embeddings && row !== NONE ? [{ ...embeddings, row, theta: thetaOf(embeddings, row) }] : [];
  });
  return known.map(({ year, salience, row, theta }, index) => ({
    year,
    paperCount: paperCountIn(view.dataset, facetOf(view.dataset, hypergraph), node, year),
    salience: salience[row],
    salienceShare: salience[row] / totalSalience(salience),
    drift: index === 0 ? null : 1 - similarity(theta, known[index - 1].theta),
    totalDrift: index === 0 ? 0 : 1 - similarity(theta, known[0].theta),
  }));
}

import { inRange, listSize } from '../../../analyses/arguments.js';
import { fieldOfNode, fieldsIn } from '../../../analyses/explain/fields.js';
import { highest } from '../../../statistics/leaders.js';
import { paperCountBefore } from '../../../analyses/explain/trajectory.js';
import { densityOf, place } from '../../../analyses/map/points.js';
import type { Resolvers } from '../../generated/types.js';
import { hypergraphName } from '../../values.js';
import { modelIn, nodeOfRow, type YearModel } from './year-model.js';

export type NodeMapParent = YearModel;

const MOST_BINS = 100;

export function mapPointOf(model: YearModel, row: number) {
  const { view, hypergraph, embeddings } = model;
  const parent = nodeOfRow(model, row);
  return (
    view.model && {
      ...place(view.model.maps[hypergraph], embeddings, row),
      node: parent,
      paperCount: paperCountBefore(view.dataset, parent.facet, parent.node, embeddings.year),
      fieldIndex: fieldOfNode(fieldsIn(view, hypergraph), parent.node),
    }
  );
}

export const mapResolvers: Resolvers = {
  Corpus: {
    map: (view, { hypergraph, year }) => modelIn(view, hypergraphName(hypergraph), year),
  },
  NodeMap: {
    year: ({ embeddings }) => embeddings.year,
    density: ({ view: { model }, hypergraph, embeddings }, { bins }) =>
      model ? densityOf(model.maps[hypergraph], embeddings, inRange('bins', bins, 2, MOST_BINS)) : [],
    points: (map, { first }) =>
      highest(map.embeddings.salience, listSize(first)).flatMap((row) => mapPointOf(map, row) ?? []),
  },
};

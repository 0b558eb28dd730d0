import { inRange, listSize } from '../../../analyses/arguments.js';
import { neighboursOf } from '../../../analyses/explain/likeness.js';
import { trajectoryOf } from '../../../analyses/explain/trajectory.js';
import { thetaOf } from '../../../model/embeddings.js';
import type { ConceptResolvers, Resolvers } from '../../generated/types.js';
import { dateOfYear } from '../../values.js';
import { fieldOfParent } from './research-fields.js';
import { mapPointOf } from './map.js';
import { hypergraphOfNode, modelKnowing, nodeOfRow } from './year-model.js';

const MOST_CANDIDATES = 20_000;

const nodeFields: ConceptResolvers = {
  embedding(parent, { year }) {
    const model = modelKnowing(parent, year);
    if (!model) return null;
    const { embeddings, row } = model;
    return { theta: Array.from(thetaOf(embeddings, row)), salience: embeddings.salience[row] };
  },
  neighbours(parent, { year, among, first }) {
    const count = listSize(first);
    inRange('among', among, 1, MOST_CANDIDATES);
    const model = modelKnowing(parent, year);
    if (!model) return [];
    return neighboursOf(model.embeddings, model.row, among, count).map(({ row, similarity }) => ({
      node: nodeOfRow(model, row),
      similarity,
    }));
  },
  trajectory: (parent) =>
    trajectoryOf(parent.view, hypergraphOfNode(parent), parent.node).map((row) => ({
      ...row,
      date: dateOfYear(row.year),
    })),
  researchField: fieldOfParent,
  mapPoint(parent, { year }) {
    const model = modelKnowing(parent, year);
    return model && mapPointOf(model, model.row);
  },
};

export const embeddedNodeResolvers: Resolvers = { Concept: nodeFields, Context: nodeFields };

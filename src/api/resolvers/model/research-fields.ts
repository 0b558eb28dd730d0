import { inRange } from '../../../analyses/arguments.js';
import {
  salienceShares,
  fieldOfNode,
  fieldsIn,
  leadersOfDimension,
  MOST_LEADERS,
  type Field,
  type Member,
} from '../../../analyses/explain/fields.js';
import { nameOfField } from '../../../analyses/filters/paper-fields.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { facetOf, type HypergraphName } from '../../../measures/hypergraphs.js';
import type { Resolvers } from '../../generated/types.js';
import { hypergraphName } from '../../values.js';
import type { NodeOfView } from '../nodes.js';
import { hypergraphOfNode, modelIn, nodeOfRow, type YearModel } from './year-model.js';

export type ResearchFieldParent = Field & YearModel;

export interface DimensionParent extends YearModel {
  index: number;
  share: number;
}

export function researchFields(view: CorpusView, hypergraph: HypergraphName): ResearchFieldParent[] {
  const found = fieldsIn(view, hypergraph);
  return found?.fields.map((field) => ({ ...field, view, hypergraph, embeddings: found.embeddings })) ?? [];
}

export function fieldOfParent(parent: NodeOfView): ResearchFieldParent | null {
  const hypergraph = hypergraphOfNode(parent);
  const index = fieldOfNode(fieldsIn(parent.view, hypergraph), parent.node);
  return researchFields(parent.view, hypergraph)[index] ?? null;
}

const membersOf = (model: YearModel, members: Member[]) =>
  members.map(({ row, membership }) => ({ node: nodeOfRow(model, row), membership }));

export const researchFieldResolvers: Resolvers = {
  Corpus: {
    researchFields: (view, { hypergraph }) => researchFields(view, hypergraphName(hypergraph)),
    dimensions(view, { hypergraph, year }) {
      const model = modelIn(view, hypergraphName(hypergraph), year);
      return model
        ? Array.from(salienceShares(model.embeddings), (share, index) => ({ ...model, index, share }))
        : [];
    },
  },
  Dimension: {
    researchField: ({ view, hypergraph, index }) =>
      researchFields(view, hypergraph).filter(({ dimensions }) => dimensions.includes(index))[0],
    leadingNodes(dimension, { first }) {
      const count = inRange('first', first, 0, MOST_LEADERS);
      return membersOf(dimension, leadersOfDimension(dimension.embeddings, dimension.index, count));
    },
  },
  ResearchField: {
    name: (field) => nameOfField(facetOf(field.view.dataset, field.hypergraph), field.embeddings, field),
    leadingNodes: (field, { first }) =>
      membersOf(field, field.leaders.slice(0, inRange('first', first, 0, MOST_LEADERS))),
  },
};

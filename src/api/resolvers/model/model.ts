import { qualityRows } from '../../../analyses/model/quality-rows.js';
import type { Model } from '../../../analyses/model/view.js';
import type { Resolvers } from '../../generated/types.js';
import { dateOfYear, hypergraphName } from '../../values.js';

export type ModelParent = Model & Model['provenance'];

export const modelResolvers: Resolvers = {
  Corpus: {
    model: ({ model }) => model && { ...model, ...model.provenance },
  },
  Model: {
    years: ({ hypergraphs }, { hypergraph }) =>
      hypergraphs[hypergraphName(hypergraph)].years.map(({ year }) => year),
    quality: (model, { hypergraph }) =>
      qualityRows(model)
        .filter((row) => !hypergraph || row.hypergraph === hypergraph)
        .map((row) => ({ ...row, date: dateOfYear(row.year), nodeCount: row.nodes, edgeCount: row.edges })),
  },
};

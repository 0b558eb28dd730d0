import { papersOfNodes } from '../../../corpus/dataset.js';
import { listAt } from '../../../corpus/columns/lists.js';
import type { Relation } from '../../../store/traversals/relations.js';
import type { RequestContext } from '../../context.js';
import type { Resolvers } from '../../generated/types.js';
import type { NodeOfView } from '../nodes.js';
import type { PaperParent } from '../paper.js';
import { filteredConnection, type ListRequest } from './filtered-connection.js';
import { neighbours } from './walk.js';

const papersBy =
  (relation: Relation) =>
  async (parent: NodeOfView | PaperParent, list: ListRequest, request: RequestContext) => {
    const papers = await neighbours(
      request,
      parent.view,
      relation,
      'node' in parent ? parent.node : parent.paper,
    );
    return filteredConnection(request, parent.view, papers, list);
  };

export const listResolvers: Resolvers = {
  Paper: { references: papersBy('references'), citedBy: papersBy('citers') },
  Concept: { papers: papersBy('papersOfConcept') },
  Context: { papers: papersBy('papersCitingContext'), publishedPapers: papersBy('papersOfVenue') },
  Funder: { papers: papersBy('papersOfFunder') },
  Institution: { papers: papersBy('papersOfInstitution') },
  Author: {
    // Scoring keeps this index at hand, so an author's page stays up while Neo4j is down.
    papers: ({ view, facet, node }, list, request) =>
      filteredConnection(request, view, listAt(papersOfNodes(facet), node), list),
  },
};

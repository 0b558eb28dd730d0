import { listSize } from '../../analyses/arguments.js';
import { affiliationsOf, institutionsOfAuthorship, movesTo } from '../../analyses/careers/affiliations.js';
import { commonestOrigins } from '../../analyses/careers/origins.js';
import { requireNode } from '../../analyses/search/find-node.js';
import type { CorpusView } from '../../analyses/model/view.js';
import { UserError } from '../../common/errors.js';
import { listAt } from '../../corpus/columns/lists.js';
import type { RequestContext } from '../context.js';
import type { Resolvers } from '../generated/types.js';
import { nodeFields, type NodeOfView } from './nodes.js';
import type { PaperParent } from './paper.js';
import { neighbours } from './citations/walk.js';

export type FunderParent = NodeOfView;
export type InstitutionParent = NodeOfView;

type Organisations = 'funders' | 'institutions';

const nodeOf = (view: CorpusView, facet: Organisations | 'authors', node: number): NodeOfView => ({
  view,
  facet: view.dataset[facet],
  node,
});

/** Null if none has this id or name. A name that several have is refused, with their ids. */
function lookUp(view: CorpusView, facet: Organisations, id: string): NodeOfView | null {
  try {
    return nodeOf(view, facet, requireNode(view.dataset, view.dataset[facet], id, facet.slice(0, -1)));
  } catch (error) {
    if (error instanceof UserError && error.code === 'NOT_FOUND') return null;
    throw error;
  }
}

const ofPaper =
  (facet: Organisations) =>
  ({ view, paper }: PaperParent) =>
    Array.from(listAt(view.dataset[facet].ofPaper, paper), (node) => nodeOf(view, facet, node));

const moves = async ({ view, node }: InstitutionParent, request: RequestContext) =>
  movesTo(view.dataset, node, await neighbours(request, view, 'papersOfInstitution', node));

export const organisationResolvers: Resolvers = {
  Corpus: {
    funder: (view, { id }) => lookUp(view, 'funders', id),
    institution: (view, { id }) => lookUp(view, 'institutions', id),
  },
  Paper: {
    fundedBy: ofPaper('funders'),
    affiliatedWith: ofPaper('institutions'),
    authorships({ view, paper }) {
      const teams = view.dataset.authors.ofPaper;
      return Array.from(listAt(teams, paper), (author, at) => ({
        author: nodeOf(view, 'authors', author),
        institutions: Array.from(institutionsOfAuthorship(view.dataset, teams.offsets[paper] + at), (node) =>
          nodeOf(view, 'institutions', node),
        ),
      }));
    },
  },
  Author: {
    async affiliations({ view, node }, { first }, request) {
      const count = listSize(first);
      return affiliationsOf(view.dataset, node, await neighbours(request, view, 'papersOfAuthor', node))
        .slice(0, count)
        .map((found) => ({ ...found, institution: nodeOf(view, 'institutions', found.institution) }));
    },
  },
  Funder: nodeFields,
  Institution: {
    ...nodeFields,
    async arrivals(parent, { first }, request) {
      const { view } = parent;
      const count = listSize(first);
      const latest = (await moves(parent, request)).reverse().slice(0, count);
      return latest.map(({ author, paper, from }) => ({
        author: nodeOf(view, 'authors', author),
        paper: { view, paper },
        year: view.dataset.years[paper],
        from: from.map((node) => nodeOf(view, 'institutions', node)),
      }));
    },
    async origins(parent, { first }, request) {
      const count = listSize(first);
      const origins = (await moves(parent, request)).map(({ from }) => from);
      return commonestOrigins(origins, count).map(({ place, authorCount }) => ({
        institution: nodeOf(parent.view, 'institutions', place),
        authorCount,
      }));
    },
  },
};

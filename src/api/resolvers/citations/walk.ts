import type { CorpusView } from '../../../analyses/model/view.js';
import { UserError } from '../../../common/errors.js';
import { formatCount } from '../../../common/format.js';
import { findNeighbours } from '../../../store/traversals/neighbours.js';
import { neighbourCount, type Relation } from '../../../store/traversals/relations.js';
import type { RequestContext } from '../../context.js';
import { answerByGroup } from './answer-by-group.js';

/** One field may follow this many links. It bounds the memory of co-authors and chains. */
const MOST_LINKS = 2_000_000;

interface Step {
  view: CorpusView;
  relation: Relation;
  nodes: ArrayLike<number> & Iterable<number>;
}

const loadSteps = (steps: readonly Step[], request: RequestContext) =>
  answerByGroup(
    steps,
    ({ view, relation }) => `${relation} ${view.name}`,
    async (group) => {
      const all = new Set<number>();
      for (const { nodes } of group) for (const node of nodes) all.add(node);
      const neighboursOf = await findNeighbours(request.database, group[0].view, group[0].relation, all);
      return ({ nodes }) => Array.from(nodes, neighboursOf);
    },
  );

/** A node's neighbours, ascending. All the steps of one kind that a level of a query takes are one statement. */
export const neighbours = async (
  request: RequestContext,
  view: CorpusView,
  relation: Relation,
  node: number,
) => (await request.loader(loadSteps).load({ view, relation, nodes: [node] }))[0];

/** Takes steps from many nodes at once, and refuses the one that would pass the limit. `advice` is the way around it. */
export function limitedWalk(request: RequestContext, view: CorpusView, advice: string) {
  let linkCount = 0;
  return (relation: Relation, nodes: Step['nodes']): Promise<Int32Array[]> => {
    for (const node of nodes) linkCount += neighbourCount(view.dataset, relation, node);
    if (linkCount <= MOST_LINKS) return request.loader(loadSteps).load({ view, relation, nodes });
    throw new UserError(
      `The limit is ${formatCount(MOST_LINKS)} links followed for one field. ${advice}`,
      'LIMIT_EXCEEDED',
    );
  };
}

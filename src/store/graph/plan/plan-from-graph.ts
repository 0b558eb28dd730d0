import type { Progress } from '../../../common/progress.js';
import { NONE } from '../../../corpus/columns/lists.js';
import { indexOfString } from '../../../corpus/columns/strings.js';
import type { Lease } from '../../lease.js';
import type { GraphRows } from '../graph-rows.js';
import { stringProperty, valueOf, type Value } from '../property.js';
import { idsOf, indexHint, LABELS, namesOf, ownNode } from '../shape.js';
import { EVERYTHING, planFromNothing, PROPERTIES, type Plan } from './plan.js';

const NODES_A_PAGE = 50_000;

/** The plan for a graph in any state. It reads each node's id, with a paper's digest or another node's name. */
export async function planFromGraph(
  lease: Lease,
  { dataset, digest }: GraphRows,
  progress: Progress,
): Promise<Plan> {
  const plan = planFromNothing(dataset);
  const total = LABELS.reduce((sum, label) => sum + plan[label].needs.length, 0);
  let done = 0;
  for (const label of LABELS) {
    const { needs, removed } = plan[label];
    const [property, ifDifferent] =
      label === 'Paper'
        ? [digest, EVERYTHING]
        : [stringProperty('name', namesOf(dataset, label)), PROPERTIES];
    for (let after: string | undefined = ''; after !== undefined;) {
      progress('Comparing the graph', Math.min(done, total), total);
      const rows: [string, Value][] = await lease.write((run) =>
        run(
          `MATCH ${ownNode('n', label)} ${indexHint('n', label)} WHERE n.id > $after
           RETURN n.id, n.${property.name} ORDER BY n.corpus, n.id LIMIT ${NODES_A_PAGE}`,
          { corpus: lease.corpus, after },
        ),
      );
      for (const [id, value] of rows) {
        const node = indexOfString(idsOf(dataset, label), id);
        if (node === NONE) removed.add(id);
        else needs[node] = value === valueOf(property, node) ? 0 : ifDifferent;
      }
      done += rows.length;
      after = rows.at(NODES_A_PAGE - 1)?.[0];
    }
  }
  return plan;
}

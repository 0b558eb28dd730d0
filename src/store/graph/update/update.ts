import type { Progress } from '../../../common/progress.js';
import type { Run } from '../../connection.js';
import type { Lease } from '../../lease.js';
import type { GraphRows } from '../graph-rows.js';
import type { Plan } from '../plan/plan.js';

/** What each step of writing a plan in transactions needs. */
export interface Update extends GraphRows {
  plan: Plan;
  /** Whether an earlier generation may be served, so that what is added must say since when it holds. */
  hasPast: boolean;
  /** A transaction under the lease, whose statements all get `$corpus` and `$generation`. */
  write: <Result>(work: (run: Run) => Promise<Result>) => Promise<Result>;
  progress: Progress;
}

/** Hints fix these statements' plans. Neo4j would plan each again as the graph grows, which takes longer than a batch. */
const AS_PLANNED = 'CYPHER replan=skip';

export const writerOf =
  (lease: Lease, generation: number): Update['write'] =>
  (work) =>
    lease.write((run) =>
      work((cypher, parameters) =>
        run(`${AS_PLANNED} ${cypher}`, { ...parameters, corpus: lease.corpus, generation }),
      ),
    );

export const SINCE_NOW = 'sinceGeneration: toInteger($generation)';

/** Thrown when a node that the plan counts on is not there, because someone has deleted it in Cypher. */
export class NodeMissing extends Error {
  constructor() {
    super('A node was deleted from the graph while the import was writing it.');
  }
}

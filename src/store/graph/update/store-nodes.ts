import { NONE } from '../../../corpus/columns/lists.js';
import { indexOfString, stringAt } from '../../../corpus/columns/strings.js';
import { inGroups, stepOf } from '../batches.js';
import { matchFormerNode } from '../generations.js';
import { EVERYTHING, MISSING, nodesNeeding, PROPERTIES } from '../plan/plan.js';
import { idsOf, LABELS, matchOwnNode, NAMED_LABELS, namesOf, type Label } from '../shape.js';
import type { Update } from './update.js';

const NODES_A_BATCH = 5000;

/** Gives removed nodes that the dataset has again their labels back, so that an id never has two nodes. */
export async function reviveNodes({ dataset, plan, write }: Update): Promise<void> {
  const former = new Map(
    await write((run) =>
      run<[Label, string[]]>(
        `MATCH (n:SurprisalFormer {corpus: $corpus}) WHERE n.id IS NOT NULL AND NOT n:Surprisal
         RETURN n.formerLabel, collect(n.id)`,
      ),
    ),
  );
  for (const label of LABELS) {
    const ids = (former.get(label) ?? []).filter((id) => {
      const node = indexOfString(idsOf(dataset, label), id);
      if (node !== NONE) plan[label].needs[node] = EVERYTHING;
      return node !== NONE;
    });
    const revive = `UNWIND $ids AS id ${matchFormerNode('n', label, 'id')}
      SET n:${label}:Surprisal, n.untilGeneration = toInteger($generation)`;
    await inGroups(ids, NODES_A_BATCH, (some) => write((run) => run(revive, { ids: some })));
  }
}

/** Creates the missing authors, concepts, contexts, funders and institutions, and renames the changed ones. */
export async function storeNodes({ dataset, plan, write, progress }: Update): Promise<void> {
  const steps = NAMED_LABELS.flatMap((label) => [
    {
      label,
      nodes: nodesNeeding(plan[label], MISSING),
      statement: `CREATE (:${label}:Surprisal {corpus: $corpus, id: $ids[at], name: $names[at]})`,
    },
    {
      label,
      nodes: nodesNeeding(plan[label], PROPERTIES),
      statement: `${matchOwnNode('n', label, '$ids[at]')} SET n.name = $names[at]`,
    },
  ]);
  const total = steps.reduce((sum, { nodes }) => sum + nodes.length, 0);
  const advance = stepOf(progress, 'Storing authors, concepts and contexts', total);
  for (const { label, nodes, statement } of steps) {
    await inGroups(nodes, NODES_A_BATCH, async (some) => {
      const ids = some.map((node) => stringAt(idsOf(dataset, label), node));
      const names = some.map((node) => stringAt(namesOf(dataset, label), node));
      await write((run) => run(`UNWIND range(0, size($ids) - 1) AS at ${statement}`, { ids, names }));
      advance(some.length);
    });
  }
}

import { NONE } from '../../corpus/lists.js';
import { indexOfString, stringAt, stringCount, type StringTable } from '../../corpus/strings.js';
import { nodeCount, type Facet } from '../../corpus/dataset.js';
import type { Lease } from '../lease.js';
import { inBatches } from './batches.js';

export type Label = 'Paper' | 'Author' | 'Concept' | 'Context';

const NODES_A_BATCH = 5000;
const NODES_A_PAGE = 50_000;

/** The second label keeps every statement off other people's nodes on a shared server. */
export const ownNodes = (label: Label): string => `MATCH (n:${label}:Surprisal {corpus: $corpus})`;

export interface StoredNodes {
  /** For each wanted id, Neo4j's own id of its node, or `NONE`. Linking by these needs no index. */
  internalIds: Float64Array;
  /** The internal ids of nodes that are not wanted any more. */
  stale: number[];
}

/** Reads which of `ids` the graph holds, and shows `visit` one property of each. */
export async function findStoredNodes(
  lease: Lease,
  label: Label,
  ids: StringTable,
  property: 'name' | 'digest',
  visit: (index: number, value: string) => void,
): Promise<StoredNodes> {
  const internalIds = new Float64Array(stringCount(ids)).fill(NONE);
  const stale: number[] = [];
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: [string, number, string][] = await lease.write((run) =>
      run(
        `${ownNodes(label)} WHERE n.id > $after RETURN n.id, id(n), n.${property} ORDER BY n.corpus, n.id LIMIT ${NODES_A_PAGE}`,
        {
          corpus: lease.corpus,
          after,
        },
      ),
    );
    for (const [id, internalId, value] of rows) {
      const index = indexOfString(ids, id);
      if (index === NONE || internalIds[index] !== NONE) stale.push(internalId);
      else {
        internalIds[index] = internalId;
        visit(index, value);
      }
    }
    after = rows.at(NODES_A_PAGE - 1)?.[0];
  }
  return { internalIds, stale };
}

/** Creates the facet's missing nodes and renames the changed ones. */
export async function storeNodes(
  lease: Lease,
  label: Label,
  facet: Facet,
  advance: (count: number) => void,
): Promise<StoredNodes> {
  const renamed: number[] = [];
  const stored = await findStoredNodes(lease, label, facet.ids, 'name', (node, name) => {
    if (name !== stringAt(facet.names, node)) renamed.push(node);
  });
  const { internalIds } = stored;
  await inBatches(nodeCount(facet), NODES_A_BATCH, async (start, end) => {
    const missing: number[] = [];
    for (let node = start; node < end; node++) if (internalIds[node] === NONE) missing.push(node);
    if (missing.length > 0) {
      const [[created]] = await lease.write((run) =>
        run<[number[]]>(
          `UNWIND range(0, size($ids) - 1) AS at
           CREATE (n:${label}:Surprisal {corpus: $corpus, id: $ids[at], name: $names[at]})
           WITH at, n ORDER BY at RETURN collect(id(n))`,
          {
            corpus: lease.corpus,
            ids: missing.map((node) => stringAt(facet.ids, node)),
            names: missing.map((node) => stringAt(facet.names, node)),
          },
        ),
      );
      missing.forEach((node, at) => (internalIds[node] = created[at]));
    }
    advance(end - start);
  });
  await inBatches(renamed.length, NODES_A_BATCH, (start, end) => {
    const rows = renamed.slice(start, end).map((node) => [internalIds[node], stringAt(facet.names, node)]);
    return lease.write((run) =>
      run('UNWIND $rows AS row MATCH (n) WHERE id(n) = toInteger(row[0]) SET n.name = row[1]', { rows }),
    );
  });
  return stored;
}

export function deleteNodes(
  lease: Lease,
  label: Label,
  internalIds: number[],
  advance: (count: number) => void,
): Promise<void> {
  const deleteBatch = async (start: number, end: number) => {
    await lease.write((run) =>
      run('UNWIND $ids AS id MATCH (n) WHERE id(n) = toInteger(id) DETACH DELETE n', {
        ids: internalIds.slice(start, end),
      }),
    );
    advance(end - start);
  };
  // Papers share their neighbours, so two batches of them would mostly wait for each other.
  return label === 'Paper'
    ? inBatches(internalIds.length, 500, deleteBatch, 1)
    : inBatches(internalIds.length, NODES_A_BATCH, deleteBatch);
}

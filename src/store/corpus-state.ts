import { setTimeout as sleep } from 'node:timers/promises';
import { keepOnlyBundles, type StoredArray } from './bundles.js';
import type { Database, Run } from './connection.js';
import type { Lease } from './lease.js';

/** A server may go on serving a state for this long after it read it. */
export const STATE_LIFETIME_MS = 200;

export interface DataState {
  dataset: StoredArray;
  dataDigest: string;
  paperCount: number;
}

/** Which bundles make up a corpus. It is one property of one node, so that it changes all at once. */
export interface CorpusState {
  /** The newest complete import. */
  imported: DataState & { sources: StoredArray; isSynthetic: boolean };
  /** The newest complete model, and the data that it was trained on. */
  trained: (DataState & { model: StoredArray; checkpoints: StoredArray; modelId: string }) | null;
}

/** The paper count of an import that waits for training, or null. */
export const pendingPaperCount = ({ imported, trained }: CorpusState): number | null =>
  trained && trained.dataDigest !== imported.dataDigest ? imported.paperCount : null;

/** Each corpus that has a complete import, by name, with its state as JSON. */
export async function readStates(database: Database): Promise<Map<string, string>> {
  return new Map(
    await database.read<[string, string]>(
      'MATCH (c:SurprisalCorpus) WHERE c.state IS NOT NULL RETURN c.name, c.state ORDER BY c.name',
    ),
  );
}

/** As the leader has it. `graphIsCurrent` is false while an import writes the graph, or if one was cut short. */
export async function readState(
  lease: Lease,
): Promise<{ state: CorpusState | null; graphIsCurrent: boolean }> {
  const rows = await lease.write((run) =>
    run<[string | null, boolean]>(
      'MATCH (c:SurprisalCorpus {name: $corpus}) RETURN c.state, c.graphIsCurrent',
      { corpus: lease.corpus },
    ),
  );
  const [state, graphIsCurrent] = rows.at(0) ?? [null, true];
  return { state: state === null ? null : (JSON.parse(state) as CorpusState), graphIsCurrent };
}

export async function markGraph(run: Run, corpus: string, isCurrent: boolean): Promise<void> {
  await run('MERGE (c:SurprisalCorpus {name: $corpus}) SET c.graphIsCurrent = $isCurrent', {
    corpus,
    isCurrent,
  });
}

/**
 * Switches every reader to `state`, in one transaction with `alongside`, and clears away what it replaces.
 * Requests hold their view in memory, so they need none of the old blocks.
 */
export async function publish(
  lease: Lease,
  state: CorpusState,
  alongside?: (run: Run) => Promise<void>,
): Promise<void> {
  await lease.write(async (run) => {
    await alongside?.(run);
    await run('MERGE (c:SurprisalCorpus {name: $corpus}) SET c.state = $state', {
      corpus: lease.corpus,
      state: JSON.stringify(state),
    });
  });
  const { imported, trained } = state;
  const bundles = [
    imported.sources,
    imported.dataset,
    ...(trained ? [trained.dataset, trained.model, trained.checkpoints] : []),
  ];
  // Once the job has ended, no server may still answer from the old state.
  await Promise.all([keepOnlyBundles(lease, bundles), sleep(STATE_LIFETIME_MS)]);
}

/** Hides the corpus from readers, and then clears its blocks. Returns whether there was any trace of it. */
export async function withdraw(lease: Lease): Promise<boolean> {
  const found = await lease.write((run) =>
    run('MATCH (c:SurprisalCorpus {name: $corpus}) SET c.state = null, c.graphIsCurrent = false RETURN 1', {
      corpus: lease.corpus,
    }),
  );
  await Promise.all([keepOnlyBundles(lease, []), sleep(STATE_LIFETIME_MS)]);
  return found.length > 0;
}

export async function forget(lease: Lease): Promise<void> {
  await lease.write((run) =>
    run('MATCH (c:SurprisalCorpus {name: $corpus}) DELETE c', { corpus: lease.corpus }),
  );
}

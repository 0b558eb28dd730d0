import { setTimeout as sleep } from 'node:timers/promises';
import { silent } from '../common/progress.js';
import type { StoredArray } from '../common/stored-array.js';
import { BlockGone } from './blocks/blocks.js';
import { digestOfFile } from './blocks/stored-files.js';
import { BundleReader } from './bundles.js';
import type { Run } from './connection.js';
import {
  FORMAT_VERSION,
  partsOf,
  readState,
  servedBundles,
  servedData,
  STATE_LIFETIME_MS,
  type CorpusState,
} from './corpus-state.js';
import { forgetGenerationsBefore } from './graph/forget-generations.js';
import type { Lease } from './lease.js';

/** Longer than a request may run. */
const RETIREMENT_MS = 120_000;

/** The names under which the cache holds these. */
export const cachedNames = (arrays: StoredArray[]): string[] =>
  arrays.flatMap((stored) => (stored.$array === 'File' ? digestOfFile(stored) : stored.blocks));

/** Deletes every block of the corpus that none of these bundles needs, and none while one's outline is missing. */
async function keepOnlyBundles(lease: Lease, bundles: StoredArray[]): Promise<void> {
  const reader = new BundleReader(lease.database, lease.corpus);
  const { blocks } = reader;
  try {
    const arrays = (await Promise.all(bundles.map((bundle) => reader.arraysOf(bundle)))).flat();
    const needed = new Set(arrays.flatMap((stored) => stored.blocks));
    await blocks.delete(
      lease,
      [...(await blocks.storedDigests(lease))].filter((digest) => !needed.has(digest)),
    );
    blocks.cache.keepOnly(cachedNames(arrays));
  } catch (error) {
    if (!(error instanceof BlockGone)) throw error;
  }
}

function retiredAfter(before: CorpusState | null, after: CorpusState): NonNullable<CorpusState['retired']> {
  if (before?.format !== FORMAT_VERSION) return [];
  const recent = before.retired?.filter(({ at }) => at > Date.now() - RETIREMENT_MS) ?? [];
  const [served, next] = [before, after].map((state) => ({
    generation: servedData(state).generation,
    bundles: servedBundles(state),
  }));
  return JSON.stringify(served) === JSON.stringify(next)
    ? recent
    : [...recent, { at: Date.now(), ...served }];
}

/** Switches every reader to `next`, in one transaction with `alongside`, and clears away what nobody can still be reading. */
export async function publish(
  lease: Lease,
  next: CorpusState,
  alongside?: (run: Run) => Promise<void>,
): Promise<CorpusState> {
  const retired = retiredAfter((await readState(lease)).state, next);
  const state = { ...next, retired };
  await lease.write(async (run) => {
    await alongside?.(run);
    await run('MERGE (c:SurprisalCorpus {name: $corpus}) SET c.state = $state', {
      corpus: lease.corpus,
      state: JSON.stringify(state),
    });
  });
  async function clearAway(): Promise<void> {
    const own = Object.values(partsOf(state)).flatMap((bundle) => bundle ?? []);
    await keepOnlyBundles(lease, [...own, ...retired.flatMap(({ bundles }) => bundles)]);
    const oldest = Math.min(...[servedData(state), ...retired].map(({ generation }) => generation));
    await forgetGenerationsBefore(lease, oldest, silent);
  }
  // Once the job has ended, no server may still begin a request on the old state.
  await Promise.all([clearAway(), sleep(STATE_LIFETIME_MS)]);
  return state;
}

/** Hides the corpus from readers. Returns whether there was any trace of it. */
export async function withdraw(lease: Lease): Promise<boolean> {
  const found = await lease.write((run) =>
    run('MATCH (c:SurprisalCorpus {name: $corpus}) SET c.state = null, c.graphIsCurrent = false RETURN 1', {
      corpus: lease.corpus,
    }),
  );
  await sleep(STATE_LIFETIME_MS);
  return found.length > 0;
}

/** Deletes the blocks and the node of a corpus that has been withdrawn. */
export async function forget(lease: Lease): Promise<void> {
  await keepOnlyBundles(lease, []);
  await lease.write((run) =>
    run('MATCH (c:SurprisalCorpus {name: $corpus}) DELETE c', { corpus: lease.corpus }),
  );
}

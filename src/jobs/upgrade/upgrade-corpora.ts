import { UserError } from '../../common/errors.js';
import type { Progress } from '../../common/progress.js';
import { FORMAT_VERSION, readState, readStates, type CorpusState } from '../../store/corpus-state.js';
import type { Database } from '../../store/database.js';
import { withLease } from '../../store/lease.js';
import type { State1 } from './version-1.js';

/** Upgrades each corpus that an older release stored. One that fails stops no other: it returns why, a sentence for each. */
export async function upgradeCorpora(database: Database, progress: Progress): Promise<string[]> {
  const failures: string[] = [];
  for (const [name, json] of await readStates(database)) {
    if ((JSON.parse(json) as CorpusState).format === FORMAT_VERSION) continue;
    // Most commands never need this code, nor DuckDB.
    const { upgradeCorpus } = await import('./upgrade-corpus.js');
    progress(`Upgrading "${name}" to this release's format`, 0, 1);
    try {
      await withLease(database, name, 'upgrade', async (lease) => {
        const { state } = await readState(lease);
        if (state && state.format !== FORMAT_VERSION)
          await upgradeCorpus(lease, state as unknown as State1, progress);
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(`"${name}" could not be upgraded, and is as it was. ${error.message}`);
    }
  }
  return failures;
}

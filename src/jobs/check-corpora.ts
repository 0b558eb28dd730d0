import { counted } from '../common/format.js';
import { FORMAT_VERSION, readStates, readUnfinished, type CorpusState } from '../store/corpus-state.js';
import { alteredBlocks, damagedParts } from '../store/damage.js';
import type { Database } from '../store/database.js';

export interface CorpusProblem {
  isDamage: boolean;
  /** What is wrong, and how to mend it. */
  detail: string;
}

export const unfinishedAdvice = (name: string): string =>
  `"${name}" has no complete import: one is running, or an import or a deletion was cut short. Import it again, or run \`surprisal corpus delete\` on it.`;

async function problemOf(
  database: Database,
  name: string,
  state: CorpusState,
): Promise<CorpusProblem | null> {
  if (state.format !== FORMAT_VERSION)
    return {
      isDamage: false,
      detail: `"${name}" is in an older release's format. The next command that reads it upgrades it.`,
    };
  const damaged = await damagedParts(database, name, state);
  if (damaged.length > 0) {
    const limit = damaged.includes('records')
      ? ' Records can come back only from the local cache or a backup.'
      : '';
    const detail = `"${name}" lacks blocks of its ${damaged.join(', ')}. Run \`surprisal train\` on it, which repairs what it can.${limit}`;
    return { isDamage: true, detail };
  }
  const { length } = await alteredBlocks(database, name, state);
  const detail = `"${name}" has ${counted(length, 'altered block')}. Restore a backup, or delete it and import it again.`;
  return length > 0 ? { isDamage: true, detail } : null;
}

/** Reads every block of every corpus, and changes nothing in Neo4j. */
export async function checkCorpora(
  database: Database,
): Promise<{ count: number; problems: CorpusProblem[] }> {
  const states = await readStates(database);
  const problems = (await readUnfinished(database)).map((name) => ({
    isDamage: false,
    detail: unfinishedAdvice(name),
  }));
  for (const [name, json] of states) {
    const problem = await problemOf(database, name, JSON.parse(json) as CorpusState);
    if (problem) problems.push(problem);
  }
  return { count: states.size, problems };
}

import { closest } from 'fastest-levenshtein';
import type { CorpusView } from '../analyses/view.js';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import type { Sources } from '../corpus/sources.js';
import { BundleReader } from '../store/bundles.js';
import { storedCatalog } from '../store/catalog.js';
import { forget, pendingPaperCount, readStates, withdraw, type CorpusState } from '../store/corpus-state.js';
import type { Database } from '../store/database.js';
import { deleteGraph } from '../store/graph/delete-graph.js';
import { withLease } from '../store/lease.js';

export interface CorpusSummary {
  name: string;
  paperCount: number;
  pendingPaperCount: number | null;
  modelId: string | null;
  isSynthetic: boolean;
}

export function checkCorpusName(name: string): void {
  if (name.trim() === name && /^\P{Cc}{1,100}$/u.test(name)) return;
  throw new UserError(
    'A corpus name has 1 to 100 characters, with no control character and no space at either end.',
  );
}

export async function listCorpora(database: Database): Promise<CorpusSummary[]> {
  return Array.from(await readStates(database), ([name, json]) => {
    const state = JSON.parse(json) as CorpusState;
    return {
      name,
      paperCount: (state.trained ?? state.imported).paperCount,
      pendingPaperCount: pendingPaperCount(state),
      modelId: state.trained?.modelId ?? null,
      isSynthetic: state.imported.isSynthetic,
    };
  });
}

export async function noSuchCorpus(database: Database, name: string): Promise<UserError> {
  const names = [...(await readStates(database)).keys()];
  const hint = names.length > 0 ? `The nearest name is "${closest(name, names)}". ` : '';
  return new UserError(
    `There is no corpus "${name}". ${hint}\`surprisal import PATH --corpus NAME\` makes one.`,
    'NOT_FOUND',
  );
}

/** What the API would serve of the corpus now. */
export async function servedView(database: Database, name: string): Promise<CorpusView> {
  const view = await (await storedCatalog(database)()).view(name);
  if (!view) throw await noSuchCorpus(database, name);
  return view;
}

/** The records of the newest complete import, or null if there is no such corpus. */
export async function storedSources(database: Database, name: string): Promise<Sources | null> {
  const json = (await readStates(database)).get(name);
  if (json === undefined) return null;
  return new BundleReader(database, name).load<Sources>((JSON.parse(json) as CorpusState).imported.sources);
}

export const notTrained = (name: string): UserError =>
  new UserError(`"${name}" has no model yet. Run \`surprisal train --corpus ${name}\` first.`);

export function requireModel({ name, model }: CorpusView): NonNullable<CorpusView['model']> {
  if (!model) throw notTrained(name);
  return model;
}

/** The corpus vanishes for readers at once. If the rest is cut short, deleting again finishes it. */
export function deleteCorpus(database: Database, name: string, progress: Progress): Promise<void> {
  return withLease(database, name, 'corpus delete', async (lease) => {
    if (!(await withdraw(lease))) throw await noSuchCorpus(database, name);
    await deleteGraph(lease, progress);
    await forget(lease);
  });
}

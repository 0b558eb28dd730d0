import { closest } from 'fastest-levenshtein';
import { BlockCache } from '../store/blocks/block-cache.js';
import { startAfreshIfAlone } from '../store/graph/bulk/start-afresh.js';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import type { Dataset } from '../corpus/dataset.js';
import type { GivenPapers } from '../corpus/given-papers.js';
import type { NameRule } from '../corpus/records/record.js';
import type { CorpusView } from '../measures/corpus-view.js';
import { BundleReader } from '../store/bundles.js';
import { storedCatalog } from '../store/catalog.js';
import {
  parseState,
  pendingPaperCount,
  readState,
  readStates,
  requireCurrentFormat,
  servedData,
  type CorpusState,
  type Part,
} from '../store/corpus-state.js';
import { mendFromCache } from '../store/damage.js';
import type { Database } from '../store/database.js';
import { deleteGraph } from '../store/graph/delete-graph.js';
import { withLease, type Lease } from '../store/lease.js';
import { forget, withdraw } from '../store/publish.js';
import type { StoredLedger } from './stored-records.js';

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
      paperCount: servedData(state).paperCount,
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

/** Null if there is no such corpus. */
export async function storedState(database: Database, name: string): Promise<CorpusState | null> {
  const json = (await readStates(database)).get(name);
  return json === undefined ? null : parseState(name, json);
}

export interface MendedState {
  state: CorpusState | null;
  graphIsCurrent: boolean;
  /** The parts that lack a block of which the local cache has no copy either. */
  damaged: Part[];
}

/** The state that a job starts from, once it has put back what it can of any missing blocks. */
export async function mendedState(lease: Lease): Promise<MendedState> {
  const { state, graphIsCurrent } = await readState(lease);
  const damaged = state ? await mendFromCache(lease, requireCurrentFormat(lease.corpus, state)) : [];
  return { state, graphIsCurrent, damaged };
}

async function newestOf(database: Database, name: string) {
  const state = await storedState(database, name);
  if (!state) throw await noSuchCorpus(database, name);
  return { ...state.imported, reader: new BundleReader(database, name) };
}

/** The ledger of the newest complete import. Its files are not fetched. */
export async function storedLedger(database: Database, name: string): Promise<StoredLedger> {
  const { reader, ledger } = await newestOf(database, name);
  return reader.load<StoredLedger>(ledger);
}

/** The newest complete import, whether or not it is served yet. `given` is null in a corpus just upgraded from an older format. */
export async function newestImport(
  database: Database,
  name: string,
): Promise<{ given: GivenPapers | null; dataset: Dataset; rules: NameRule[] }> {
  const { reader, ledger, merged, dataset } = await newestOf(database, name);
  return {
    given: merged && (await reader.load<{ given: GivenPapers }>(merged)).given,
    dataset: await reader.load<Dataset>(dataset),
    rules: (await reader.load<StoredLedger>(ledger)).rules,
  };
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
    const exists = await withdraw(lease);
    if (exists && !(await startAfreshIfAlone(lease, progress))) {
      await deleteGraph(lease, progress);
      await forget(lease);
    }
    // An import that was killed before it stored anything may have left its cache.
    new BlockCache(database.address, name).keepOnly([]);
    if (!exists) throw await noSuchCorpus(database, name);
  });
}

import { UserError } from '../common/errors.js';
import { counted } from '../common/format.js';
import type { Progress } from '../common/progress.js';
import { paperCount } from '../corpus/dataset.js';
import { dataDigest } from '../corpus/digest.js';
import { Intake } from '../corpus/intake.js';
import { settleCorpus, type SettledCorpus } from '../corpus/settle.js';
import type { Sources } from '../corpus/sources.js';
import { saveBundle } from '../store/bundles.js';
import { markGraph, publish, readState, type CorpusState } from '../store/corpus-state.js';
import type { Database } from '../store/database.js';
import { writeGraph } from '../store/graph/write-graph.js';
import { withLease, type Lease } from '../store/lease.js';
import { checkCorpusName, storedSources } from './corpora.js';
import { importReport, type ImportReport, type Outcome } from './import-report.js';
import { readInputs, type Inputs, type InputsRead } from './read-inputs.js';

/** Where an import's records come from. */
export type Reader = (intake: Intake) => Promise<InputsRead>;

export const readerOf =
  (inputs: Inputs, progress: Progress): Reader =>
  (intake) =>
    readInputs(inputs, intake, progress);

/** Reads everything and works out the new corpus. Nothing has been written when this fails. */
async function prepare(name: string, earlier: Sources | null, read: Reader, progress: Progress) {
  const intake = new Intake(earlier);
  const inputs = await read(intake);
  progress('Resolving names', 0, 1);
  const corpus = settleCorpus(intake);
  const { counts } = corpus;
  const hasNews = counts.read + counts.parts + intake.deletedIds.size + intake.newRuleCount > 0;
  if (!hasNews) {
    const skips = [...intake.skips.values()].map(
      ({ count, reason, places }) => ` ${counted(count, 'record')} skipped: ${reason} (${places[0]}).`,
    );
    const paths = inputs.files.slice(0, 3).map(({ path }) => path);
    throw new UserError(
      `No paper was found in ${paths.join(', ') || 'the input'}, so nothing was stored.${skips.join('')}`,
    );
  }
  if (
    !earlier &&
    counts.read === 0 &&
    inputs.files.every((file) => 'format' in file && file.format === 'Labels')
  ) {
    throw new UserError(
      `There is no corpus "${name}" to label. Check the name, or import its papers first.`,
      'NOT_FOUND',
    );
  }
  return { corpus, inputs, report: importReport(name, corpus, intake, inputs) };
}

/** A model stays valid, and is served with the new data at once, if nothing that scores depend on has changed. */
function outcomeOf(state: CorpusState | null, digest: string): Outcome {
  if (!state?.trained) return 'UNTRAINED';
  return state.trained.dataDigest === digest ? 'SERVED' : 'AWAITS_TRAINING';
}

export async function storeCorpus(
  lease: Lease,
  state: CorpusState | null,
  corpus: SettledCorpus,
  progress: Progress,
): Promise<Outcome> {
  await lease.write((run) => markGraph(run, lease.corpus, false));
  await writeGraph(lease, { before: null, after: corpus.dataset, generation: 1, isNew: false }, progress);
  progress('Storing columns', 0, 1);
  const data = {
    dataset: await saveBundle(lease, corpus.dataset),
    dataDigest: dataDigest(corpus.dataset),
    paperCount: paperCount(corpus.dataset),
  };
  const sources = await saveBundle(lease, corpus.papers.sources);
  const outcome = outcomeOf(state, data.dataDigest);
  const trained = state?.trained ?? null;
  await publish(
    lease,
    {
      imported: { ...data, sources, isSynthetic: corpus.dataset.isSynthetic },
      trained: trained && outcome === 'SERVED' ? { ...trained, ...data } : trained,
    },
    (run) => markGraph(run, lease.corpus, true),
  );
  return outcome;
}

/** Adds to a corpus, or makes it. Readers see none of the import until they see all of it. */
export function importCorpus(
  database: Database,
  name: string,
  read: Reader,
  progress: Progress,
): Promise<ImportReport> {
  checkCorpusName(name);
  return withLease(database, name, 'import', async (lease) => {
    const { state } = await readState(lease);
    const earlier = await storedSources(database, name);
    const { corpus, inputs, report } = await prepare(name, earlier, read, progress);
    const outcome = await storeCorpus(lease, state, corpus, progress);
    await inputs.forgetDownloads();
    return { ...report, outcome };
  });
}

/** The report that the import would give. Without a database, it is that of a new corpus. */
export async function rehearseImport(
  database: Database | null,
  name: string,
  read: Reader,
  progress: Progress,
): Promise<ImportReport> {
  const earlier = database && (await storedSources(database, name));
  return { ...(await prepare(name, earlier, read, progress)).report, outcome: 'DRY_RUN' };
}

import { UserError } from '../common/errors.js';
import { counted } from '../common/format.js';
import type { Progress } from '../common/progress.js';
import { paperCount, type Dataset } from '../corpus/dataset.js';
import { dataDigest } from '../corpus/digest.js';
import type { Model } from '../measures/model.js';
import { BundleReader, saveBundle } from '../store/bundles.js';
import {
  beginGeneration,
  FORMAT_VERSION,
  markGraphCurrent,
  type CorpusState,
  type DataState,
  type Part,
} from '../store/corpus-state.js';
import type { Database } from '../store/database.js';
import { graphBytes } from '../store/graph/graph-bytes.js';
import { writeGraph } from '../store/graph/write-graph.js';
import { withLease, type Lease } from '../store/lease.js';
import { publish } from '../store/publish.js';
import { shelfOf, shelve } from '../store/shelve.js';
import { checkDisk, diskForBundle } from './check-disk.js';
import { checkCorpusName, mendedState, storedState, type MendedState } from './corpora.js';
import { importReport, type ImportReport, type ImportOutcome } from './import-report.js';
import { prepareDataset, withIndexes } from './prepare-indexes.js';
import type { Reader } from './read-inputs.js';
import { settleCorpus, type EarlierCorpus, type ImportOptions, type SettledCorpus } from './settle-corpus.js';
import { loadMerged, saveLedger, saveMerged, withLocalFiles, type StoredLedger } from './stored-records.js';
import { withTables } from './with-tables.js';

export { readerOf, type Reader } from './read-inputs.js';

async function loadEarlier(reader: BundleReader, { imported }: CorpusState, damaged: Part[]) {
  if (damaged.includes('records')) {
    throw new UserError(
      `Some records of "${reader.blocks.corpus}" are missing from Neo4j, and cannot be made again. ` +
        'Restore a backup, or delete the corpus and import its files again.',
      'UNAVAILABLE',
    );
  }
  const storedLedger = await reader.load<StoredLedger>(imported.ledger);
  return {
    storedLedger,
    ledger: await withLocalFiles(reader, storedLedger),
    merged:
      imported.merged && !damaged.includes('merged records')
        ? await loadMerged(reader, imported.merged)
        : null,
    dataset: damaged.includes('papers') ? null : await reader.load<Dataset>(imported.dataset),
  };
}

/** Refuses an import that read nothing, as soon as it has been read. */
const needingNews =
  (name: string, read: Reader, isNew: boolean, { conceptsFromText }: ImportOptions): Reader =>
  async (intake, ...rest) => {
    const inputs = await read(intake, ...rest);
    if (Object.keys(intake.rowCounts).length + intake.newRuleCount === 0 && (isNew || !conceptsFromText)) {
      const skips = [...intake.skips.values()].map(
        ({ count, reason, places }) => ` ${counted(count, 'record')} skipped: ${reason} (${places[0]}).`,
      );
      const paths = inputs.files.slice(0, 3).map(({ path }) => path);
      throw new UserError(
        `No paper was found in ${paths.join(', ') || 'the input'}, so nothing was stored.${skips.join('')}`,
      );
    }
    const needsPapers = (file: (typeof inputs.files)[number]) =>
      'format' in file && /^(Labels|Papers to)/.test(file.format);
    if (isNew && !intake.rowCounts.paper && inputs.files.every(needsPapers)) {
      throw new UserError(
        `There is no corpus "${name}" to change. Check the name, or import its papers first.`,
        'NOT_FOUND',
      );
    }
    return inputs;
  };

/** A model stays valid, and is served with the new data at once, if nothing that scores depend on has changed. */
async function trainedAfter(
  lease: Lease,
  { state, damaged }: MendedState,
  dataset: Dataset,
  data: DataState,
): Promise<CorpusState['trained']> {
  const trained = state?.trained;
  if (!trained || damaged.includes('model')) return null;
  if (trained.dataDigest !== data.dataDigest) return damaged.includes('served papers') ? null : trained;
  const model = await new BundleReader(lease.database, lease.corpus).load<Model>(trained.model);
  return { ...trained, ...data, model: await saveBundle(lease, withIndexes(lease.corpus, dataset, model)) };
}

async function checkRoom(
  { database }: Lease,
  { dataset, merged, unchangedCount }: SettledCorpus,
  earlier: EarlierCorpus | null,
) {
  const graph = graphBytes(dataset);
  const share = 1 - unchangedCount / Math.max(1, paperCount(dataset));
  const growth = earlier?.dataset
    ? Math.max(0, 1 - paperCount(earlier.dataset) / Math.max(1, paperCount(dataset)))
    : 1;
  const columns = share * diskForBundle([dataset, merged]);
  await checkDisk(
    database,
    'import',
    earlier ? growth * graph.final + columns : Math.max(graph.peak, graph.final + columns),
  );
}

/** Reads into a corpus whose lease is held, and publishes it. Nothing has been written if reading or merging fails. */
export function importWithLease(
  lease: Lease,
  before: MendedState,
  read: Reader,
  options: ImportOptions,
  progress: Progress,
): Promise<{ report: ImportReport; state: CorpusState }> {
  const { database, corpus: name } = lease;
  return withTables(async (tables) => {
    const earlier =
      before.state && (await loadEarlier(new BundleReader(database, name), before.state, before.damaged));
    const shelfFor = (recordCount: number) => shelfOf(lease, recordCount);
    const corpus = await settleCorpus(tables, { ...options, read, earlier, shelfFor }, progress);
    const { dataset } = corpus;
    await prepareDataset(dataset, earlier?.dataset ?? undefined, (done, total) => {
      progress('Building indexes', done, total);
      return shelve(lease, [dataset, corpus.merged, earlier]);
    });
    const report = importReport(name, corpus);
    await checkRoom(lease, corpus, earlier);

    const generation = await beginGeneration(lease);
    const known = before.graphIsCurrent ? (earlier?.dataset ?? null) : null;
    await writeGraph(lease, { before: known, after: dataset, generation, isNew: generation === 1 }, progress);
    const data = {
      dataset: await saveBundle(lease, dataset, progress, 'Storing columns'),
      dataDigest: dataDigest(dataset),
      paperCount: paperCount(dataset),
      generation,
    };
    const imported = {
      ...data,
      ledger: await saveLedger(lease, corpus.ledger, earlier?.storedLedger ?? null, progress),
      merged: await saveMerged(lease, corpus.merged, progress),
      isSynthetic: dataset.isSynthetic,
    };
    const trained = await trainedAfter(lease, before, dataset, data);
    const next = { format: FORMAT_VERSION, imported, trained, training: before.state?.training };
    const state = await publish(lease, next, (run) => markGraphCurrent(run, name));
    await corpus.inputs.forgetDownloads();
    const outcome: ImportOutcome = !trained
      ? 'UNTRAINED'
      : trained.generation === generation
        ? 'SERVED'
        : 'AWAITS_TRAINING';
    return { report: { ...report, repaired: before.damaged, outcome }, state };
  });
}

/** Adds to a corpus, or makes it. Readers see none of the import until they see all of it. */
export function importCorpus(
  database: Database,
  name: string,
  read: Reader,
  progress: Progress,
  options: ImportOptions = {},
): Promise<ImportReport> {
  checkCorpusName(name);
  return withLease(database, name, 'import', async (lease) => {
    const before = await mendedState(lease);
    return (
      await importWithLease(lease, before, needingNews(name, read, !before.state, options), options, progress)
    ).report;
  });
}

/** The report that the import would give. Without a database, it is that of a new corpus. */
export async function rehearseImport(
  database: Database | null,
  name: string,
  read: Reader,
  progress: Progress,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const state = database && (await storedState(database, name));
  const earlier = database && state && (await loadEarlier(new BundleReader(database, name), state, []));
  const settling = { ...options, read: needingNews(name, read, !earlier, options), earlier };
  const corpus = await withTables((tables) => settleCorpus(tables, settling, progress));
  return { ...importReport(name, corpus), repaired: [], outcome: 'DRY_RUN' };
}

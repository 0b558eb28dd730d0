import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import type { Dataset } from '../corpus/dataset.js';
import { firstChangedPaper } from '../corpus/digest.js';
import { HYPERGRAPHS, type HypergraphName } from '../measures/hypergraphs.js';
import type { Model, Provenance } from '../measures/model.js';
import { fitSettings, type FitSettings } from '../model/settings.js';
import { BundleReader, saveBundle } from '../store/bundles.js';
import { markGraphCurrent, type CorpusState, type Part } from '../store/corpus-state.js';
import type { Database } from '../store/database.js';
import { writeEmbeddings } from '../store/graph/embeddings.js';
import { writeGraph } from '../store/graph/write-graph.js';
import { withLease, type Lease } from '../store/lease.js';
import { publish } from '../store/publish.js';
import { buildModel, type Fits } from './build-model.js';
import { checkDisk } from './check-disk.js';
import { mendedState, noSuchCorpus } from './corpora.js';
import { movedPapers, type MovedPapers } from './moved-papers.js';
import { withIndexes } from './prepare-indexes.js';
import { trainingAfter, type TrainOptions } from './training-options.js';

export interface TrainReport extends Provenance {
  corpus: string;
  hypergraphs: Record<HypergraphName, { years: number[]; fittedYears: number[]; nodeCount: number }>;
  /** The share of papers that each measure scores. */
  scoredShares: Record<string, number>;
  /** The method, its settings and the rival measures, in words. */
  settings: string;
  /** The same for the model that this one replaces, if they differ. */
  replacedSettings: string | null;
  /** Null if there was no model before. */
  moved: MovedPapers | null;
  /** The parts of the corpus that were damaged, and have been made again. */
  repaired: Part[];
  warnings: string[];
  seconds: { fit: number; writeBack: number };
  /** Of this process, and of the largest of those that it fitted in. */
  peakMemoryBytes: { main: number; fit: number };
}

/** What a later run needs beside the served embeddings, to go on from any year. */
interface Checkpoints {
  settings: FitSettings;
  fits: Record<HypergraphName, Omit<Fits[HypergraphName], 'model'>>;
}

/** Scores, ranks and their indexes, stored and cached. */
const DISK_FOR_A_PAPER = 300;

/** The served model and its data, and its fits if a run with `settings` can build on them. */
async function previousRun(
  reader: BundleReader,
  { trained }: CorpusState,
  damaged: Part[],
  settings: FitSettings,
) {
  if (!trained || damaged.includes('model') || damaged.includes('served papers')) return undefined;
  const model = await reader.load<Model>(trained.model);
  const served = { model, dataset: await reader.load<Dataset>(trained.dataset) };
  if (!trained.checkpoints || damaged.includes('checkpoints')) return served;
  const { settings: earlier, fits } = await reader.load<Checkpoints>(trained.checkpoints);
  if (!isDeepStrictEqual(earlier, settings)) return served;
  return {
    ...served,
    fits: recordOf(HYPERGRAPHS, (name) => ({ ...fits[name], model: model.hypergraphs[name] })),
  };
}

/** The corpus's state, once its papers are whole and resolved by this release, and its graph matches them. */
async function readyState(lease: Lease, progress: Progress) {
  const before = await mendedState(lease);
  const { state, damaged, graphIsCurrent } = before;
  if (!state) throw await noSuchCorpus(lease.database, lease.corpus);
  if (state.imported.merged && !damaged.includes('papers') && !damaged.includes('merged records'))
    return { state, damaged, graphIsCurrent };
  // Only now is DuckDB needed.
  const [{ importWithLease }, { readerFrom }] = await Promise.all([
    import('./import.js'),
    import('./read-inputs.js'),
  ]);
  const imported = await importWithLease(
    lease,
    before,
    readerFrom(() => undefined),
    {},
    progress,
  );
  return { state: imported.state, damaged, graphIsCurrent: true };
}

/** New phrases are scored wherever there is text, so they are no setting. */
const summarise = ({ provenance: { method, preset, dimensions, seed }, rivals }: Model): string =>
  [
    `method ${method}${preset ? ` (${preset})` : ''}`,
    `${dimensions} dimensions`,
    `seed ${seed}`,
    ...Object.keys(rivals).flatMap((name) => (name.startsWith('NEW_PHRASE') ? [] : name.toLowerCase())),
  ].join(', ');

/** Fits the newest import, and serves the model once all of it is stored. Unchanged years are not fitted again. */
export function trainCorpus(
  database: Database,
  corpus: string,
  options: TrainOptions,
  progress: Progress,
): Promise<TrainReport> {
  // A wrong number is refused before any wait for the lease.
  fitSettings({ seed: options.settings?.seed, dimensions: options.settings?.dimensions });
  return withLease(database, corpus, 'train', async (lease) => {
    const { state, damaged, graphIsCurrent } = await readyState(lease, progress);
    const { dataset: storedDataset, dataDigest, paperCount, generation } = state.imported;
    if (paperCount === 0) throw new UserError(`"${corpus}" is empty. Import papers into it first.`);
    const training = trainingAfter(state.training, options);
    const settings = fitSettings(training.settings);
    const reader = new BundleReader(database, corpus);
    const dataset = await reader.load<Dataset>(storedDataset);
    const previous = await previousRun(reader, state, damaged, settings);
    const reusable = previous && 'fits' in previous ? previous : undefined;
    const firstChanged = reusable ? firstChangedPaper(reusable.dataset, dataset) : 0;
    await checkDisk(database, 'training run', DISK_FOR_A_PAPER * (paperCount - firstChanged));

    const started = performance.now();
    const built = await buildModel(
      dataset,
      { settings, rivals: training.rivals, previous: reusable, firstChangedPaper: firstChanged, dataDigest },
      progress,
    );
    progress('Preparing aggregates', 0, 1);
    const model = withIndexes(corpus, dataset, built.model);
    const moved = previous ? movedPapers(previous, { dataset, model }, firstChanged) : null;
    const fitted = performance.now();

    // An import that was cut short has left the graph ahead of the data.
    if (!graphIsCurrent)
      await writeGraph(lease, { before: null, after: dataset, generation, isNew: false }, progress);
    const fits = recordOf(HYPERGRAPHS, (name) => ({ ...built.fits[name], model: undefined }));
    const trained = {
      dataset: storedDataset,
      dataDigest,
      paperCount,
      generation,
      modelId: model.provenance.id,
      model: await saveBundle(lease, model, progress, 'Storing the model'),
      checkpoints: await saveBundle(lease, { settings, fits }),
    };
    progress('Writing embeddings back', 0, 1);
    await publish(lease, { ...state, trained, training }, async (run) => {
      await writeEmbeddings(run, corpus, dataset, model, state.training !== undefined);
      await markGraphCurrent(run, corpus);
    });
    const [summary, replaced] = [model, previous?.model ?? model].map(summarise);
    return {
      corpus,
      ...describeModel(model, built.fits),
      settings: summary,
      replacedSettings: replaced === summary ? null : replaced,
      moved,
      repaired: damaged.filter((part) => part !== 'records'),
      seconds: { fit: (fitted - started) / 1000, writeBack: (performance.now() - fitted) / 1000 },
    };
  });
}

function describeModel(
  { provenance, measures, warnings }: Model,
  fits: Fits,
): Omit<TrainReport, 'corpus' | 'settings' | 'replacedSettings' | 'moved' | 'repaired' | 'seconds'> {
  const scoredShare = (scores: Float64Array) =>
    scores.reduce((sum, score) => sum + Number(!Number.isNaN(score)), 0) / scores.length;
  return {
    ...provenance,
    hypergraphs: recordOf(HYPERGRAPHS, (name) => ({
      years: fits[name].model.years.map(({ year }) => year),
      fittedYears: fits[name].fittedYears,
      nodeCount: fits[name].model.nodeOfRow.length,
    })),
    scoredShares: Object.fromEntries(
      Object.entries(measures).map(([name, ranked]) => [name, ranked ? scoredShare(ranked.scores) : 0]),
    ),
    warnings,
    peakMemoryBytes: {
      main: 1024 * process.resourceUsage().maxRSS,
      fit: Math.max(...HYPERGRAPHS.map((name) => fits[name].peakMemoryBytes)),
    },
  };
}

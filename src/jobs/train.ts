import { isDeepStrictEqual } from 'node:util';
import type { Model, Provenance } from '../analyses/view.js';
import { UserError } from '../common/errors.js';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import type { Dataset } from '../corpus/dataset.js';
import { HYPERGRAPHS, type HypergraphName } from '../measures/hypergraphs.js';
import type { FitSettings } from '../model/settings.js';
import { BundleReader, saveBundle } from '../store/bundles.js';
import { markGraph, publish, readState, type CorpusState } from '../store/corpus-state.js';
import type { Database } from '../store/database.js';
import { writeEmbeddings } from '../store/graph/embeddings.js';
import { writeGraph } from '../store/graph/write-graph.js';
import { withLease } from '../store/lease.js';
import { buildModel, type Fits, type ModelRequest } from './build-model.js';
import { noSuchCorpus } from './corpora.js';

export interface TrainReport extends Provenance {
  corpus: string;
  hypergraphs: Record<HypergraphName, { years: number[]; fittedYears: number[]; nodeCount: number }>;
  /** The share of papers that each measure scores. */
  scoredShares: Record<string, number>;
  /** The method, its settings and the rival measures, in words. */
  settings: string;
  /** The same for the model that this one replaces, if they differ. */
  replacedSettings: string | null;
  warnings: string[];
  seconds: { fit: number; writeBack: number };
  /** Of this process, and of the largest of those that it fitted in. */
  peakMemoryBytes: { main: number; fit: number };
}

/** What a later run needs beside the served embeddings, to go on from any year. */
interface Checkpoints {
  settings: FitSettings;
  summary: string;
  fits: Record<HypergraphName, Omit<Fits[HypergraphName], 'model'>>;
}

/** The served model's settings in words, and its fits if a run with `settings` can build on them. */
async function previousRun(reader: BundleReader, { trained }: CorpusState, settings: FitSettings) {
  if (!trained) return undefined;
  const { summary, settings: earlier, fits } = await reader.load<Checkpoints>(trained.checkpoints);
  if (!isDeepStrictEqual(earlier, settings)) return { summary };
  const model = await reader.load<Model>(trained.model);
  const withModels = recordOf(HYPERGRAPHS, (name) => ({ ...fits[name], model: model.hypergraphs[name] }));
  return { summary, run: { fits: withModels, model, dataset: await reader.load<Dataset>(trained.dataset) } };
}

const summarise = ({ provenance: { method, preset, dimensions, seed }, rivals }: Model): string =>
  [
    `method ${method}${preset ? ` (${preset})` : ''}`,
    `${dimensions} dimensions`,
    `seed ${seed}`,
    ...Object.keys(rivals).map((name) => name.toLowerCase()),
  ].join(', ');

/** Fits the newest import, and serves the model once all of it is stored. Unchanged years are not fitted again. */
export function trainCorpus(
  database: Database,
  corpus: string,
  request: Omit<ModelRequest, 'previous'>,
  progress: Progress,
): Promise<TrainReport> {
  return withLease(database, corpus, 'train', async (lease) => {
    const { state, graphIsCurrent } = await readState(lease);
    if (!state) throw await noSuchCorpus(database, corpus);
    const { dataset: storedDataset, dataDigest, paperCount } = state.imported;
    if (paperCount === 0) throw new UserError(`"${corpus}" is empty. Import papers into it first.`);
    const reader = new BundleReader(database, corpus);
    const dataset = await reader.load<Dataset>(storedDataset);

    const previous = await previousRun(reader, state, request.settings);
    const started = performance.now();
    const { model, fits } = await buildModel(dataset, { ...request, previous: previous?.run }, progress);
    const fitted = performance.now();
    const settings = summarise(model);

    // An import that was cut short has left the graph ahead of the data.
    if (!graphIsCurrent)
      await writeGraph(lease, { before: null, after: dataset, generation: 1, isNew: false }, progress);
    progress('Writing embeddings back', 0, 1);
    const trained = {
      dataset: storedDataset,
      dataDigest,
      paperCount,
      modelId: model.provenance.id,
      model: await saveBundle(lease, model),
      checkpoints: await saveBundle(lease, {
        settings: request.settings,
        summary: settings,
        fits: recordOf(HYPERGRAPHS, (name) => ({ ...fits[name], model: undefined })),
      }),
    };
    await publish(lease, { ...state, trained }, async (run) => {
      await writeEmbeddings(run, corpus, dataset, model, state.trained !== null);
      await markGraph(run, corpus, true);
    });
    const seconds = { fit: (fitted - started) / 1000, writeBack: (performance.now() - fitted) / 1000 };
    const replacedSettings = previous && previous.summary !== settings ? previous.summary : null;
    return { corpus, ...describeModel(model, fits), settings, replacedSettings, seconds };
  });
}

function describeModel(
  { provenance, measures, warnings }: Model,
  fits: Fits,
): Omit<TrainReport, 'corpus' | 'settings' | 'replacedSettings' | 'seconds'> {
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

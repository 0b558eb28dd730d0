import type { Progress } from '../../common/progress.js';
import { paperCount, type Dataset } from '../../corpus/dataset.js';
import { dataDigest } from '../../corpus/digest.js';
import { Intake } from '../../corpus/records/intake.js';
import { NO_SHELF } from '../../corpus/columns/shelf.js';
import type { Model } from '../../measures/model.js';
import { rivalNames } from '../../measures/rivals/index.js';
import { fitSettings } from '../../model/settings.js';
import { BundleReader, saveBundle } from '../../store/bundles.js';
import {
  beginGeneration,
  FORMAT_VERSION,
  markGraphCurrent,
  type CorpusState,
  type Training,
} from '../../store/corpus-state.js';
import { writeGraph } from '../../store/graph/write-graph.js';
import type { Lease } from '../../store/lease.js';
import { publish } from '../../store/publish.js';
import { mergeRecords, type Ledger } from '../../tables/merge-records.js';
import { RecordWriter } from '../../tables/record-files.js';
import type { Tables } from '../../tables/tables.js';
import { TEXT_CHOICE } from '../choices.js';
import { prepareDataset, withIndexes } from '../prepare-indexes.js';
import { saveLedger } from '../stored-records.js';
import { withTables } from '../with-tables.js';
import { upgradeDataset } from './upgrade-dataset.js';
import { upgradeModel, type ReleasedModel } from './upgrade-model.js';
import { convertRecords, type DataState1, type Dataset1, type Sources1, type State1 } from './version-1.js';

async function ledgerOf(tables: Tables, sources: Sources1): Promise<Ledger> {
  const writer = new RecordWriter(tables, 0, { number: 0, replaces: false });
  convertRecords(sources, (row, batch) => writer.write({ ...row, batch }));
  const { rules, choices } = sources;
  // Version 1 did not mark Web of Science's categories as a coded scheme.
  const areCategories = /^(WC|SC)/.test(choices['Web of Science concepts'] ?? '');
  return {
    files: await writer.finish(),
    // One more, so that no stored record is checked as if it were new.
    batchCount: sources.batchCount + 1,
    rules,
    choices: areCategories ? { ...choices, [TEXT_CHOICE]: 'never' } : choices,
  };
}

/** The options that would train this model again. */
function trainingOf({ provenance: { method, seed, dimensions, preset }, rivals }: Model): Training {
  const names = rivalNames(Object.keys(rivals).map((measure) => measure.split('_')[0]));
  const transformerYears = rivals.TRANSFORMER_CONTENT?.quality?.map(({ year }) => year);
  const isDefault = dimensions === fitSettings({ method }).dimensions;
  return {
    settings: { method, seed, preset, dimensions: isDefault ? undefined : dimensions },
    rivals: names.length > 0 ? { names, transformerYears } : undefined,
  };
}

/**
 * Brings a corpus from format version 1 to today's. It serves the same papers, nodes and scores afterwards. Its names
 * are resolved by today's rules at its next import or training. The old blocks go only once the new state is published.
 */
export const upgradeCorpus = (lease: Lease, state: State1, progress: Progress): Promise<CorpusState> =>
  withTables(async (tables) => {
    const reader = new BundleReader(lease.database, lease.corpus);
    const ledger = await ledgerOf(tables, await reader.load<Sources1>(state.imported.sources));
    const { merged } = await mergeRecords(
      tables,
      ledger,
      { intake: new Intake(), earlier: null, shelf: NO_SHELF },
      progress,
    );
    await tables.close();

    async function upgrade(stored: DataState1, before: Dataset | null) {
      const dataset = upgradeDataset(await reader.load<Dataset1>(stored.dataset), merged.given.columns);
      await prepareDataset(dataset);
      const generation = await beginGeneration(lease);
      await writeGraph(lease, { before, after: dataset, generation, isNew: false }, progress);
      const bundle = await saveBundle(lease, dataset, progress, 'Storing columns');
      return {
        dataset,
        data: {
          dataset: bundle,
          dataDigest: dataDigest(dataset),
          paperCount: paperCount(dataset),
          generation,
        },
      };
    }
    const released = state.trained && (await reader.load<ReleasedModel>(state.trained.model));
    const served = await upgrade(state.trained ?? state.imported, null);
    const isPending = state.trained && state.trained.dataDigest !== state.imported.dataDigest;
    const newest = isPending ? await upgrade(state.imported, served.dataset) : served;
    const model =
      released && withIndexes(lease.corpus, served.dataset, await upgradeModel(served.dataset, released));
    const next = {
      format: FORMAT_VERSION,
      imported: {
        ...newest.data,
        ledger: await saveLedger(lease, ledger, null, progress),
        merged: null,
        isSynthetic: newest.dataset.isSynthetic,
      },
      trained: model && {
        ...served.data,
        modelId: model.provenance.id,
        model: await saveBundle(lease, model, progress, 'Storing the model'),
        checkpoints: null,
      },
      training: model ? trainingOf(model) : undefined,
    };
    return publish(lease, next, (run) => markGraphCurrent(run, lease.corpus));
  });

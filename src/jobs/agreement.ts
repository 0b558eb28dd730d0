import type { Progress } from '../common/progress.js';
import { yearRange, type Dataset } from '../corpus/dataset.js';
import { compareRanks } from '../measures/compare-ranks.js';
import type { Agreement, Model } from '../measures/model.js';
import { CORE_MEASURES } from '../measures/score.js';
import { BundleReader, saveBundle } from '../store/bundles.js';
import { readState } from '../store/corpus-state.js';
import { publish } from '../store/publish.js';
import type { Database } from '../store/database.js';
import { withLease } from '../store/lease.js';
import { noSuchCorpus, notTrained } from './corpora.js';
import { otherSeedThan, refit } from './refit.js';

export interface YearSpan {
  fromYear?: number;
  toYear?: number;
}

/** Fits again with another seed, and compares the adjusted percentiles of the two fits. */
async function agreementOf(
  dataset: Dataset,
  model: Model,
  span: YearSpan,
  progress: Progress,
): Promise<Agreement[]> {
  const otherSeed = otherSeedThan(model);
  const others = await refit(dataset, model, { seed: otherSeed }, progress);
  const { fromYear = dataset.years[0], toYear = dataset.years[dataset.years.length - 1] } = span;
  return CORE_MEASURES.flatMap((measure) => {
    const served = model.measures[measure];
    if (!served) return [];
    const { paperCount, correlation } = compareRanks(
      served,
      others[measure],
      yearRange(dataset, fromYear, toYear),
    );
    return { measure, otherSeed, fromYear, toYear, paperCount, correlation };
  });
}

/** Keeps the agreement with the served model, so that the API, which only reads, can show it. */
export function recordAgreement(
  database: Database,
  corpus: string,
  span: YearSpan,
  progress: Progress,
): Promise<void> {
  return withLease(database, corpus, 'evaluate', async (lease) => {
    const { state } = await readState(lease);
    if (!state) throw await noSuchCorpus(database, corpus);
    const { trained } = state;
    if (!trained) throw notTrained(corpus);
    const reader = new BundleReader(database, corpus);
    const model = await reader.load<Model>(trained.model);
    const agreement = await agreementOf(await reader.load<Dataset>(trained.dataset), model, span, progress);
    await publish(lease, {
      ...state,
      trained: { ...trained, model: await saveBundle(lease, { ...model, agreement }) },
    });
  });
}

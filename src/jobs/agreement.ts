import type { Agreement, Model } from '../analyses/view.js';
import { orNull } from '../common/or-null.js';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import { yearRange, type Dataset } from '../corpus/dataset.js';
import { indexes } from '../corpus/lists.js';
import { HYPERGRAPHS } from '../measures/hypergraphs.js';
import { rankScores } from '../measures/ranked-scores.js';
import { CORE_MEASURES } from '../measures/score.js';
import { scoreAllPapers } from '../measures/scorer.js';
import { fitSettings } from '../model/settings.js';
import { spearman } from '../statistics/ranks.js';
import { BundleReader, saveBundle } from '../store/bundles.js';
import { publish, readState } from '../store/corpus-state.js';
import type { Database } from '../store/database.js';
import { withLease } from '../store/lease.js';
import { fitDataset } from './build-model.js';
import { noSuchCorpus, notTrained } from './corpora.js';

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
  const { seed } = model.provenance;
  const otherSeed = seed === 1 ? 2 : 1;
  const fits = await fitDataset(
    dataset,
    { settings: fitSettings({ ...model.provenance, seed: otherSeed }) },
    progress,
  );
  const otherScores = scoreAllPapers(
    dataset,
    recordOf(HYPERGRAPHS, (name) => fits[name].model),
  );
  const { fromYear = dataset.years[0], toYear = dataset.years[dataset.years.length - 1] } = span;
  const { start, end } = yearRange(dataset, fromYear, toYear);
  const inSpan = indexes(end).subarray(start);
  return CORE_MEASURES.map((measure) => {
    const sides = [model.measures[measure], rankScores(dataset, otherScores[measure])].map(
      (ranked) => ranked?.percentiles.ADJUSTED ?? [],
    );
    const papers = inSpan.filter((paper) => sides.every((side) => side[paper] >= 0));
    const [served, other] = sides.map((side) => Float64Array.from(papers, (paper) => side[paper]));
    const correlation = spearman(served, other);
    return {
      measure,
      otherSeed,
      fromYear,
      toYear,
      paperCount: papers.length,
      correlation: orNull(correlation),
    };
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

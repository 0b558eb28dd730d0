import { createHash } from 'node:crypto';
import { layOutMap } from '../analyses/map/layout.js';
import type { Model } from '../analyses/view.js';
import { UserError } from '../common/errors.js';
import { counted } from '../common/format.js';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import { release } from '../common/release.js';
import { paperCount, type Dataset } from '../corpus/dataset.js';
import { dataDigest } from '../corpus/digest.js';
import { hypergraphOf, HYPERGRAPHS, type HypergraphName } from '../measures/hypergraphs.js';
import { RIVAL_MEASURES } from '../measures/measure.js';
import { CORE_MEASURES } from '../measures/score.js';
import { rankScores } from '../measures/ranked-scores.js';
import { computeRivals, type RivalRequest } from '../measures/rivals/index.js';
import { scoreAllPapers } from '../measures/scorer.js';
import { evaluateHypergraph } from '../model/evaluate.js';
import { fitBoth, minimumToFit, type Fit } from '../model/fit.js';
import type { FitSettings } from '../model/settings.js';

export type Fits = Record<HypergraphName, Fit>;

export interface ModelRequest {
  settings: FitSettings;
  rivals?: Omit<RivalRequest, 'seed'>;
  /** An earlier run, whose years are reused where their inputs have not changed. */
  previous?: Fits;
}

const NODES = { content: 'concepts', context: 'cited contexts' };

export async function fitDataset(
  dataset: Dataset,
  { settings, previous }: ModelRequest,
  progress: Progress,
): Promise<Fits> {
  const hypergraphs = recordOf(HYPERGRAPHS, (name) => hypergraphOf(dataset, name));
  const fits = await fitBoth(hypergraphs, settings, { previous, progress });
  if (HYPERGRAPHS.every((name) => fits[name].model.years.length === 0)) {
    throw new UserError(
      `This corpus of ${counted(paperCount(dataset), 'paper')} is too small to train. ${minimumToFit('concepts or cited journals')} ` +
        'Import more papers, with their keywords and references.',
    );
  }
  return fits;
}

export async function buildModel(
  dataset: Dataset,
  request: ModelRequest,
  progress: Progress,
): Promise<{ model: Model; fits: Fits }> {
  const fits = await fitDataset(dataset, request, progress);
  const hypergraphs = recordOf(HYPERGRAPHS, (name) => fits[name].model);
  const warnings = HYPERGRAPHS.flatMap((name) =>
    hypergraphs[name].years.length > 0
      ? fits[name].warnings
      : [`There is no ${name} model. ${minimumToFit(NODES[name])}`],
  );
  const fitted = { hypergraphs, warnings, backend: fits.content.backend };
  return { model: await prepareModel(dataset, fitted, request, progress), fits };
}

/** Prepares once what ranks, aggregates and maps need of whole years. */
export async function prepareModel(
  dataset: Dataset,
  { hypergraphs, warnings, backend }: Pick<Model, 'hypergraphs' | 'warnings'> & { backend: string },
  request: ModelRequest,
  progress: Progress,
): Promise<Model> {
  const { settings } = request;
  const rivals = await computeRivals(
    dataset,
    { names: [], ...request.rivals, seed: settings.seed },
    progress,
  );

  progress('Scoring and ranking', 0, 1);
  const digest = dataDigest(dataset);
  const model: Model = {
    provenance: {
      ...settings,
      id: createHash('sha256')
        .update(JSON.stringify([digest, settings, request.rivals, release]))
        .digest('hex')
        .slice(0, 12),
      dataDigest: digest,
      paperCount: paperCount(dataset),
      backend,
      release,
      trainedAt: new Date().toISOString(),
    },
    warnings,
    hypergraphs,
    measures: {},
    rivals: {},
    quality: recordOf(HYPERGRAPHS, (name) =>
      evaluateHypergraph(hypergraphOf(dataset, name), hypergraphs[name], settings.seed),
    ),
    agreement: null,
    maps: recordOf(HYPERGRAPHS, (name) => layOutMap(hypergraphs[name], settings.seed)),
  };
  const scores = scoreAllPapers(dataset, hypergraphs);
  for (const measure of CORE_MEASURES) model.measures[measure] = rankScores(dataset, scores[measure]);
  for (const measure of RIVAL_MEASURES) {
    const result = rivals[measure];
    if (!result) continue;
    model.measures[measure] = rankScores(dataset, result.columns);
    model.rivals[measure] = result.about;
  }
  return model;
}

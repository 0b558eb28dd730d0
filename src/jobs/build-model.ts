import { createHash } from 'node:crypto';
import { layOutMap } from '../analyses/map/layout.js';
import { UserError } from '../common/errors.js';
import { counted } from '../common/format.js';
import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import { release } from '../common/release.js';
import { paperCount, type Dataset } from '../corpus/dataset.js';
import { dataDigest } from '../corpus/digest.js';
import { calibrate } from '../measures/calibrate.js';
import { hypergraphOf, HYPERGRAPHS, type HypergraphName } from '../measures/hypergraphs.js';
import { RIVAL_MEASURES } from '../measures/measure.js';
import type { Model, Provenance } from '../measures/model.js';
import { rankPapers } from '../measures/rank-papers.js';
import { rankScores } from '../measures/ranked-scores.js';
import { computeRivals, type RivalRequest } from '../measures/rivals/index.js';
import { evaluateHypergraph } from '../model/evaluate.js';
import { fitBoth, minimumToFit, withFitters, type Fit } from '../model/fit.js';
import type { FitSettings } from '../model/settings.js';
import { unchangedYears, type PreviousRun, type UnchangedYears } from './unchanged-years.js';

export type Fits = Record<HypergraphName, Fit>;

export interface ModelRequest {
  settings: FitSettings;
  rivals?: Omit<RivalRequest, 'seed' | 'unchanged'>;
  /** An earlier run, whose years are kept where their inputs have not changed. The results are those of a full run. */
  previous?: PreviousRun;
  /** The first paper at which anything that scores depend on differs from `previous`. Without it, only fits are kept. */
  firstChangedPaper?: number;
  /** The dataset's `dataDigest`, where that is known. */
  dataDigest?: string;
}

type Fitted = Pick<Model, 'hypergraphs' | 'calibrations' | 'maps' | 'warnings'> & Pick<Provenance, 'backend'>;

const NODES = { content: 'concepts', context: 'cited contexts' };

function refuseIfEmpty(dataset: Dataset, fits: Fits): void {
  if (HYPERGRAPHS.some((name) => fits[name].model.years.length > 0)) return;
  throw new UserError(
    `This corpus of ${counted(paperCount(dataset), 'paper')} is too small to train. ${minimumToFit('concepts or cited journals')} ` +
      'Import more papers, with their keywords and references.',
  );
}

export async function buildModel(
  dataset: Dataset,
  request: ModelRequest,
  progress: Progress,
): Promise<{ model: Model; fits: Fits }> {
  const { settings, previous, firstChangedPaper } = request;
  const hypergraphs = recordOf(HYPERGRAPHS, (name) => hypergraphOf(dataset, name));
  const { fits, calibrations, maps, unchanged } = await withFitters(hypergraphs, async (fitters) => {
    const fits = await fitBoth(hypergraphs, settings, fitters, {
      previous: previous?.fits,
      firstChangedPaper,
      progress,
    });
    refuseIfEmpty(dataset, fits);
    const unchanged = previous && unchangedYears(dataset, fits, previous, firstChangedPaper);
    const kept = unchanged?.model.calibrations?.filter(({ year }) => year < unchanged.beforeYear);
    const [calibrations, content, context] = await Promise.all([
      calibrate(dataset, settings, fitters, progress, kept),
      layOutMap(fits.content.model, settings.seed),
      layOutMap(fits.context.model, settings.seed),
    ]);
    return { fits, unchanged, calibrations, maps: { content, context } };
  });
  const fitted = {
    hypergraphs: recordOf(HYPERGRAPHS, (name) => fits[name].model),
    calibrations,
    maps,
    warnings: HYPERGRAPHS.flatMap((name) =>
      fits[name].model.years.length > 0
        ? fits[name].warnings
        : [`There is no ${name} model. ${minimumToFit(NODES[name])}`],
    ),
    backend: fits.content.backend,
  };
  return { model: await prepareModel(dataset, fitted, request, progress, unchanged), fits };
}

function provenanceOf(dataset: Dataset, request: ModelRequest, backend: string): Provenance {
  const { settings, rivals, dataDigest: digest = dataDigest(dataset) } = request;
  const identity = JSON.stringify([digest, settings, rivals, release, backend]);
  return {
    ...settings,
    id: createHash('sha256').update(identity).digest('hex').slice(0, 12),
    dataDigest: digest,
    paperCount: paperCount(dataset),
    backend,
    release,
    trainedAt: new Date().toISOString(),
  };
}

/** Prepares once what ranks and aggregates need of whole years. */
export async function prepareModel(
  dataset: Dataset,
  { backend, ...fitted }: Fitted,
  request: ModelRequest,
  progress: Progress,
  unchanged?: UnchangedYears,
): Promise<Model> {
  const { seed } = request.settings;
  const { hypergraphs } = fitted;
  const earlier = unchanged && { paperCount: unchanged.paperCount, results: unchanged.model.measures };
  const rivals = await computeRivals(
    dataset,
    { names: [], ...request.rivals, seed, unchanged: earlier },
    progress,
  );
  progress('Judging the model', 0, 1);
  const fromYear = unchanged?.beforeYear ?? -Infinity;
  const model: Model = {
    ...fitted,
    provenance: provenanceOf(dataset, request, backend),
    quality: recordOf(HYPERGRAPHS, (name) => [
      ...(unchanged?.model.quality[name].filter(({ year }) => year < fromYear) ?? []),
      ...evaluateHypergraph(hypergraphOf(dataset, name), hypergraphs[name], seed, fromYear),
    ]),
    measures: await rankPapers(dataset, fitted, progress, unchanged),
    rivals: {},
    agreement: null,
  };
  for (const measure of RIVAL_MEASURES) {
    const result = rivals[measure];
    if (!result) continue;
    const previous = unchanged?.model.measures[measure];
    const ranked = previous && { previous, firstChangedPaper: unchanged.paperCount };
    model.measures[measure] = rankScores(dataset, result.columns, ranked);
    model.rivals[measure] = result.about;
  }
  return model;
}

import type { Progress } from '../common/progress.js';
import { recordOf } from '../common/record-of.js';
import type { Dataset } from '../corpus/dataset.js';
import { hypergraphOf, HYPERGRAPHS } from '../measures/hypergraphs.js';
import type { Model } from '../measures/model.js';
import { rankPapers } from '../measures/rank-papers.js';
import { fitBoth, withFitters } from '../model/fit.js';
import { fitSettings, type FitSettings } from '../model/settings.js';

export const otherSeedThan = ({ provenance }: Model): number => (provenance.seed === 1 ? 2 : 1);

/** The five measures of every paper by another fit, with changed settings or from other papers. Nothing is stored. */
export async function refit(
  dataset: Dataset,
  { provenance, calibrations }: Model,
  changes: Partial<FitSettings>,
  progress: Progress,
  learnedFrom = recordOf(HYPERGRAPHS, (name) => hypergraphOf(dataset, name)),
) {
  const settings = fitSettings({ ...provenance, ...changes });
  const fits = await withFitters(learnedFrom, (fitters) =>
    fitBoth(learnedFrom, settings, fitters, { progress }),
  );
  const hypergraphs = recordOf(HYPERGRAPHS, (name) => fits[name].model);
  return rankPapers(dataset, { hypergraphs, calibrations }, progress);
}

import { silent } from '../../common/progress.js';
import type { Dataset } from '../../corpus/dataset.js';
import { RIVAL_MEASURES, type Measure } from '../../measures/measure.js';
import type { Model } from '../../measures/model.js';
import { rankPapers } from '../../measures/rank-papers.js';
import { rankScores } from '../../measures/ranked-scores.js';
import { LARGEST_SIZE, type ScoreColumns } from '../../measures/score.js';

/** A model as format version 1 stored it. */
export interface ReleasedModel extends Omit<Model, 'measures' | 'calibrations'> {
  measures: Partial<Record<Measure, Omit<ScoreColumns, 'sizes'> & { sizes: Int32Array }>>;
}

/**
 * The same embeddings and raw scores, with today's ranks. `dataset` must number papers and nodes as the one that the
 * model was trained on. There are no intervals until the next training, since those need further fits.
 */
export async function upgradeModel(dataset: Dataset, released: ReleasedModel): Promise<Model> {
  const { hypergraphs, agreement } = released;
  const measures: Model['measures'] = await rankPapers(dataset, { hypergraphs, calibrations: null }, silent);
  for (const measure of RIVAL_MEASURES) {
    const stored = released.measures[measure];
    if (!stored) continue;
    const { scores, reasons, lowerIsMoreNovel } = stored;
    const sizes = new Uint16Array(stored.sizes.map((size) => Math.min(size, LARGEST_SIZE)));
    measures[measure] = rankScores(dataset, { scores, sizes, reasons, lowerIsMoreNovel });
  }
  // Career and expedition are adjusted otherwise now, so their agreement was that of other ranks.
  const stillTrue = agreement?.filter(({ measure }) => measure !== 'CAREER' && measure !== 'EXPEDITION');
  return { ...released, measures, calibrations: null, agreement: stillTrue ?? null };
}

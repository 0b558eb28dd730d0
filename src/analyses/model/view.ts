import { derived } from '../../common/derived.js';
import { paperCount } from '../../corpus/dataset.js';
import type { CorpusView } from '../../measures/corpus-view.js';
import { HYPERGRAPHS, type HypergraphName } from '../../measures/hypergraphs.js';
import type { Measure } from '../../measures/measure.js';
import { rankScores, type RankedScores } from '../../measures/ranked-scores.js';
import { unscoredColumns } from '../../measures/score.js';
import { embeddingsOf, hasYear, type Embeddings } from '../../model/embeddings.js';

export type { CorpusView };
export type { Agreement, Model, Provenance } from '../../measures/model.js';

export const embeddingsIn = (
  { model }: CorpusView,
  hypergraph: HypergraphName,
  year: number,
): Embeddings | null => model && embeddingsOf(model.hypergraphs[hypergraph], year);

/** Whether either hypergraph has a model of that year. It loads no embeddings. */
export const hasModelOf = ({ model }: CorpusView, year: number): boolean =>
  model !== null && HYPERGRAPHS.some((name) => hasYear(model.hypergraphs[name], year));

const absentScores = derived(({ dataset, model }: CorpusView) =>
  rankScores(dataset, unscoredColumns(paperCount(dataset), model ? 'NOT_COMPUTED' : 'NO_MODEL')),
);

/** A measure's scores and ranks for every paper. One that has not been computed leaves them all unscored. */
export const scoresOf = (view: CorpusView, measure: Measure): RankedScores =>
  view.model?.measures[measure] ?? absentScores(view);

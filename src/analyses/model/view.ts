import { derived } from '../../common/derived.js';
import { paperCount } from '../../corpus/dataset.js';
import type { CorpusView } from '../../measures/corpus-view.js';
import type { HypergraphName } from '../../measures/hypergraphs.js';
import type { Measure } from '../../measures/measure.js';
import { rankScores, type RankedScores } from '../../measures/ranked-scores.js';
import { unscoredColumns } from '../../measures/score.js';
import { embeddingsOf, type Embeddings } from '../../model/embeddings.js';

export type { CorpusView };
export type { Agreement, Model, Provenance } from '../../measures/model.js';

export const embeddingsIn = (
  { model }: CorpusView,
  hypergraph: HypergraphName,
  year: number,
): Embeddings | null => model && embeddingsOf(model.hypergraphs[hypergraph], year);

const absentScores = derived(({ dataset, model }: CorpusView) =>
  rankScores(dataset, unscoredColumns(paperCount(dataset), model ? 'NOT_COMPUTED' : 'NO_MODEL')),
);

/** A measure's scores and ranks for every paper. One that has not been computed leaves them all unscored. */
export const scoresOf = (view: CorpusView, measure: Measure): RankedScores =>
  view.model?.measures[measure] ?? absentScores(view);

import { derived } from '../common/derived.js';
import { paperCount, type Dataset } from '../corpus/dataset.js';
import type { Cohort } from '../measures/cohorts.js';
import type { HypergraphName } from '../measures/hypergraphs.js';
import { rankScores, type RankedScores } from '../measures/ranked-scores.js';
import type { RivalResult } from '../measures/rivals/index.js';
import { unscoredColumns, type CoreMeasure } from '../measures/score.js';
import type { HypergraphModels } from '../measures/scorer.js';
import { embeddingsOf, type Embeddings } from '../model/embeddings.js';
import type { YearQuality } from '../model/evaluate.js';
import type { FitSettings } from '../model/settings.js';
import type { MapLayout } from './map/layout.js';

/** Where a model came from. It goes with every export. */
export interface Provenance extends FitSettings {
  /** The same for the same data and settings. */
  id: string;
  /** Identifies the papers and links that it was fitted on, whatever their titles, labels and citation counts. */
  dataDigest: string;
  paperCount: number;
  backend: string;
  release: string;
  trainedAt: string;
}

/** How far the adjusted percentiles of a fit with another seed agree with the served ones. */
export interface Agreement {
  measure: CoreMeasure;
  otherSeed: number;
  fromYear: number;
  toYear: number;
  paperCount: number;
  correlation: number | null;
}

/** A finished training run: its embeddings, and what ranks and aggregates need of whole years. */
export interface Model {
  provenance: Provenance;
  warnings: string[];
  hypergraphs: HypergraphModels;
  /** By the measure's name in the schema: the five, and each rival that was asked for. Ranked within years. */
  measures: Partial<Record<string, RankedScores>>;
  rivals: Partial<Record<string, RivalResult['about']>>;
  quality: Record<HypergraphName, YearQuality[]>;
  agreement: Agreement[] | null;
  maps: Record<HypergraphName, MapLayout>;
}

/** All that one request may see of a corpus: one model and the data that it was trained on. Immutable. */
export interface CorpusView {
  name: string;
  dataset: Dataset;
  /** Null until the corpus has been trained. */
  model: Model | null;
  /** The paper count of a later import, which is served once it has been trained. */
  pendingPaperCount: number | null;
}

export const embeddingsIn = (
  { model }: CorpusView,
  hypergraph: HypergraphName,
  year: number,
): Embeddings | null => model && embeddingsOf(model.hypergraphs[hypergraph], year);

const absentScores = derived(({ dataset, model }: CorpusView) =>
  rankScores(dataset, unscoredColumns(paperCount(dataset), model ? 'NOT_COMPUTED' : 'NO_MODEL')),
);

const rankedByType = derived((view: CorpusView) =>
  derived((byYear: RankedScores) => rankScores(view.dataset, byYear, 'YEAR_AND_TYPE')),
);

/** A measure's scores and ranks for every paper. One that has not been computed leaves them all unscored. */
export function scoresOf(view: CorpusView, measure: string, cohort: Cohort = 'YEAR'): RankedScores {
  const byYear = view.model?.measures[measure] ?? absentScores(view);
  return cohort === 'YEAR' ? byYear : rankedByType(view)(byYear);
}

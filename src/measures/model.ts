import type { YearQuality } from '../model/evaluate.js';
import type { FitSettings } from '../model/settings.js';
import type { Calibration } from './calibration.js';
import type { HypergraphName } from './hypergraphs.js';
import type { Measure } from './measure.js';
import type { RankedScores } from './ranked-scores.js';
import type { AboutRival } from './rivals/rival.js';
import type { CoreMeasure } from './score.js';
import type { HypergraphModels } from './scorer.js';

/** The landmarks: the newest model's most salient nodes, and where they lie in the unit square. */
export interface MapLayout {
  /** √θ of each landmark, one after another. Dot products of these are similarities. */
  roots: Float32Array;
  xs: Float32Array;
  ys: Float32Array;
}

/** Where a model came from. It goes with every export. */
export interface Provenance extends FitSettings {
  /** The same for the same data, settings, release and backend. */
  id: string;
  /** Identifies the papers, links and texts that it was fitted on, whatever their labels and citation counts. */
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
  /** In order of year. Null for a model of an earlier release, which has no intervals. */
  calibrations: Calibration[] | null;
  /** The five, and each rival that was asked for. Ranked within years. */
  measures: Partial<Record<Measure, RankedScores>>;
  rivals: Partial<Record<Measure, AboutRival>>;
  quality: Record<HypergraphName, YearQuality[]>;
  agreement: Agreement[] | null;
  maps: Record<HypergraphName, MapLayout>;
}

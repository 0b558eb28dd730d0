import type { Dataset } from '../../corpus/dataset.js';
import type { HypergraphModels } from '../scorer.js';

export const CITATION_OUTCOMES = ['CITATIONS_WITHIN', 'DISRUPTION', 'REACH'] as const;
export type CitationOutcome = (typeof CITATION_OUTCOMES)[number];

export const DEFAULT_WINDOW_YEARS = 5;

/** Why a paper has no value. The schema's `OutcomeNullReason` explains each. */
export const OUTCOME_NULL_REASONS = [
  'INCOMPLETE_WINDOW',
  'NO_CITATION_LINKS',
  'NO_REFERENCES',
  'NO_CITERS',
  'NO_MODEL',
  'UNKNOWN_VENUE',
  'TOO_FEW_CITERS',
] as const;
export type OutcomeNullReason = (typeof OUTCOME_NULL_REASONS)[number];

/** The part of a served corpus that outcomes are computed from. */
export interface OutcomeSource {
  dataset: Dataset;
  model: { hypergraphs: HypergraphModels } | null;
}

/** One outcome for a run of papers. */
export interface OutcomeColumns {
  /** NaN where there is none. */
  values: Float64Array;
  /** Where the value is NaN, an index into `OUTCOME_NULL_REASONS`. */
  reasons: Uint8Array;
  /** Among the papers of the same year that have a value. NaN without one, or if those are too few. */
  percentiles: Float64Array;
}

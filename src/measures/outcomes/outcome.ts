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

export interface PaperOutcome {
  value: number | null;
  /** Among the papers of its year that have a value. Null without one, or if those are too few. */
  percentile: number | null;
  cohortSize: number | null;
  nullReason: OutcomeNullReason | null;
}

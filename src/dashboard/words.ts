// How the API's names and numbers read on the page.
import { formatShare } from '../common/format.js';

export const MEASURES = {
  CONTENT: 'Content',
  CONTEXT: 'Context',
  CAREER: 'Career',
  TEAM: 'Team',
  EXPEDITION: 'Expedition',
};

export type Measure = keyof typeof MEASURES;

export const FIVE_MEASURES = Object.keys(MEASURES) as Measure[];

export const HYPERGRAPHS = { CONTENT: 'Concepts', CONTEXT: 'Contexts' };

export type Hypergraph = keyof typeof HYPERGRAPHS;

export const RANKINGS = { RAW: 'Raw', ADJUSTED: 'Size-adjusted' };

export type Ranking = keyof typeof RANKINGS;

const REASONS: Partial<Record<string, string>> = {
  NO_MODEL: 'no model for the year',
  TOO_FEW_KNOWN_NODES: 'under two known nodes',
  NO_AUTHOR_HISTORY: 'no author with an earlier paper',
  UNKNOWN_VENUE: 'venue unknown to the model',
  SMALL_COHORT: 'under 20 scored papers in the year',
  UNRANKED: 'under 20 scored papers in the cohort',
  UNKNOWN_CITATIONS: 'citations unknown',
  UNRANKED_CITATIONS: 'under 20 known citation counts in the cohort',
  NO_GROUP: 'in no group',
};

const plain = (name: string) => name.toLowerCase().replaceAll('_', ' ');

export const reasonText = (reason: string): string => REASONS[reason] ?? plain(reason);

/** "UZZI_MEDIAN" reads "Uzzi median". */
export const measureName = (measure: string): string => measure[0] + plain(measure.slice(1));

export const fixed = (value: number | null | undefined, digits = 1): string => value?.toFixed(digits) ?? '–';

export const percent = (share: number | null): string => (share === null ? '–' : formatShare(share));

export const titleOf = ({ id, title }: { id: string; title: string | null }): string => title ?? id;

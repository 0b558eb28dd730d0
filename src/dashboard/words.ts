// How the API's names and numbers read on the page.
import { SMALLEST_COHORT } from '../common/smallest-cohort.js';
import { downToTenths, formatCount, formatShare } from '../common/format.js';

export const MEASURES = {
  CONTENT: 'Content',
  CONTEXT: 'Context',
  CAREER: 'Career',
  TEAM: 'Team',
  EXPEDITION: 'Expedition',
};

export type Measure = keyof typeof MEASURES;

export const FIVE_MEASURES = Object.keys(MEASURES) as Measure[];

export const MEANINGS: Record<Measure, string> = {
  CONTENT: 'How unlikely its keywords are together',
  CONTEXT: 'How unlikely the journals it cites are together',
  CAREER: 'How widely each author has published',
  TEAM: 'How widely its authors have published between them',
  EXPEDITION: 'How far its venue is from its authors’ earlier ones',
};

export const HYPERGRAPHS = { CONTENT: 'Keywords', CONTEXT: 'Cited journals' };

export type Hypergraph = keyof typeof HYPERGRAPHS;

export const RANKINGS = { ADJUSTED: 'Adjusted', RAW: 'Raw' };

export type Ranking = keyof typeof RANKINGS;

export const COHORTS = { YEAR: 'Year', YEAR_AND_TYPE: 'Year and type', YEAR_AND_FIELD: 'Year and field' };

export type Cohort = keyof typeof COHORTS;

/** What a measure's `size` counts. */
export function sizeNoun(measure: string): string {
  if (/^(CAREER|TEAM|EXPEDITION)$/.test(measure)) return 'venue';
  if (measure.startsWith('NEW_PHRASE')) return 'phrase';
  return /CONTENT|^KIM/.test(measure) ? 'keyword' : 'journal';
}

const REASONS: Partial<Record<string, string>> = {
  NO_MODEL: 'too few earlier papers to learn from',
  TOO_FEW_KNOWN_NODES: 'under two familiar keywords or journals',
  NO_AUTHOR_HISTORY: 'no author with an earlier paper',
  UNKNOWN_VENUE: 'venue unknown to the model',
  SMALL_COHORT: `under ${SMALLEST_COHORT} scored papers in the year`,
  UNRANKED: `under ${SMALLEST_COHORT} papers to compare with`,
  UNKNOWN_CITATIONS: 'citations unknown',
  UNRANKED_CITATIONS: `under ${SMALLEST_COHORT} citation counts to compare with`,
  NO_OUTCOME: 'outcome not known',
  TOO_RECENT: 'too recent to have been cited',
  NO_CONTRAST: 'of a year or type with no hits, or only hits',
  NO_GROUP: 'in no group',
};

const plain = (name: string) => name.toLowerCase().replaceAll('_', ' ');

export const reasonText = (reason: string): string => REASONS[reason] ?? plain(reason);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sizeLabel = (measure: string): string => `${capitalised(sizeNoun(measure))}s`;

/** "UZZI_MEDIAN" reads "Uzzi median". */
export const measureName = (measure: string): string => capitalised(plain(measure));

export const fixed = (value: number | null | undefined, digits = 1): string => value?.toFixed(digits) ?? '–';

/** A percentile, with a decimal only at the very top. It is rounded down, since no paper is above 100% of its year. */
export function rankText(percentile: number | null): string {
  if (percentile === null) return '–';
  return percentile < 99 ? String(Math.floor(percentile)) : fixed(Math.min(99.9, downToTenths(percentile)));
}

export const percent = (share: number | null): string => (share === null ? '–' : formatShare(share));

export const titleOf = ({ id, title }: { id: string; title: string | null }): string => title ?? id;

export const spanOfYears = (first: number, last: number): string => [...new Set([first, last])].join('–');

/** "a; b; c and 4 more". */
export function someNames(things: { name: string }[], most = 8): string {
  const names = things.slice(0, most).map(({ name }) => name);
  const more = things.length - names.length;
  return `${names.join('; ')}${more > 0 ? ` and ${formatCount(more)} more` : ''}`;
}

export const inProse = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

import type { Corpus } from '../../api.js';
import { anyText, matching, oneOf, YEAR, type Parameters } from '../../shell/parameters.js';
import { COHORTS, FIVE_MEASURES, RANKINGS } from '../../words.js';
import { CITATIONS } from './bins.js';
import { GROUP_ORDERS, GROUPINGS } from './groups.js';
import { HITS, OUTCOMES } from './selection.js';

export const TABS = {
  hits: 'Hits',
  deciles: 'From low to high impact',
  grid: 'Two measures at once',
  groups: 'By group',
  comparison: 'The measures compared',
};

export const measuresOf = ({ model }: Corpus): string[] => [
  ...FIVE_MEASURES,
  ...(model?.rivals.map((rival) => rival.measure) ?? []),
];

export const impactParameters = (corpus: Corpus): Parameters => ({
  ...anyText('type', 'label', 'venue', 'concept', 'after'),
  show: oneOf(TABS),
  measure: oneOf(measuresOf(corpus)),
  ranking: oneOf(RANKINGS),
  hit: oneOf(HITS),
  cohort: oneOf(COHORTS),
  outcome: oneOf(OUTCOMES),
  window: matching(/^[1-9]\d?$/, 'a number of years'),
  from: YEAR,
  to: YEAR,
  group: oneOf(GROUPINGS),
  order: oneOf(GROUP_ORDERS),
  compare: oneOf(measuresOf(corpus)),
  bin: matching(
    new RegExp(`^(${[CITATIONS, ...measuresOf(corpus)].join('|')})~(RAW|ADJUSTED)(~[\\d.]+){2}$`),
    'like CONTENT~ADJUSTED~90~100',
  ),
});

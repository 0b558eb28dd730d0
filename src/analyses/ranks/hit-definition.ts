import { counted } from '../../common/format.js';
import { HIT_PERCENTILE } from '../../measures/citations.js';
import { DEFAULT_WINDOW_YEARS } from '../../measures/outcomes/outcome.js';
import type { HitQuestion } from './outcome-ranks.js';

export const COHORT_NAMES = {
  YEAR: 'year',
  YEAR_AND_TYPE: 'year and document type',
  YEAR_AND_FIELD: 'year and research field',
};

const OUTCOME_NAMES = {
  CITATIONS_WITHIN: 'citations from the corpus',
  DISRUPTION: 'disruption',
  REACH: 'the reach of its citations',
};

/** What a hit is, in a sentence, and in another if the sample holds years that are too recent to judge. */
export function hitDefinition(
  { outcome, cohort = 'YEAR', hitPercentile = HIT_PERCENTILE }: HitQuestion,
  { recentYears }: { recentYears: number[] },
): string {
  const name = outcome
    ? `${OUTCOME_NAMES[outcome.kind]} within ${counted(outcome.years ?? DEFAULT_WINDOW_YEARS, 'year')}`
    : 'citations';
  const definition = `A hit is a paper in the top ${Number((100 - hitPercentile).toFixed(6))}% of its ${COHORT_NAMES[cohort]} by ${name}.`;
  return outcome || recentYears.length === 0
    ? definition
    : `${definition} Papers from ${Math.min(...recentYears)} on are counted, though they are too recent for their citations to say much.`;
}

import { yearFilter } from '../../parts/year-range.js';
import { choiceParam, integerParam, param } from '../../route.js';
import { COHORTS, RANKINGS, type Cohort, type Ranking } from '../../words.js';

export const HITS = { 90: 'Top 10%', 99: 'Top 1%' };

export const OUTCOMES = {
  CITATIONS: 'All citations',
  CITATIONS_WITHIN: 'Early citations',
  DISRUPTION: 'Disruption',
  REACH: 'Reach',
};

const DEFAULT_WINDOW_YEARS = 5;

export interface Selection {
  measure: string;
  ranking: Ranking;
  cohort: Cohort;
  hitPercentile: number;
  /** Null for the source's count of citations. */
  outcome: { kind: Exclude<keyof typeof OUTCOMES, 'CITATIONS'>; years: number } | null;
  filter: ReturnType<typeof yearFilter>;
}

const asList = (name: string) => param(name) && [param(name)];

export function currentSelection(): Selection {
  const kind = choiceParam('outcome', OUTCOMES);
  const named = {
    documentTypes: asList('type'),
    labels: asList('label'),
    venues: asList('venue'),
    concepts: asList('concept'),
  };
  return {
    measure: param('measure') ?? 'CONTENT',
    ranking: choiceParam('ranking', RANKINGS),
    cohort: choiceParam('cohort', COHORTS),
    hitPercentile: Number(choiceParam('hit', HITS)),
    outcome: kind === 'CITATIONS' ? null : { kind, years: integerParam('window') ?? DEFAULT_WINDOW_YEARS },
    filter: { ...yearFilter(), ...named },
  };
}

/** The variables that most figures take, as a query declares them and as it passes them on. */
export const QUESTION = '$corpus: String!, $cohort: Cohort!, $outcome: Outcome, $filter: PaperFilter';
export const ASKED = 'cohort: $cohort, outcome: $outcome, filter: $filter';

export const NOTHING_SELECTED =
  'No selected paper has both a score and a known outcome. Widen the filters, or import files that hold what is missing.';

/** What papers are ranked by, beside novelty. */
export const outcomeName = ({ outcome }: Pick<Selection, 'outcome'>): string =>
  outcome ? OUTCOMES[outcome.kind].toLowerCase() : 'citations';

export function hitText({ outcome, hitPercentile, cohort }: Selection): string {
  const within = `within ${outcome?.years} years`;
  const by = {
    CITATIONS: 'citations',
    CITATIONS_WITHIN: `citations from this corpus ${within}`,
    DISRUPTION: `disruption: how far this corpus cites it in place of its references, ${within}`,
    REACH: `reach: how far from its venue its citers in this corpus publish, ${within}`,
  }[outcome?.kind ?? 'CITATIONS'];
  return `A hit is in the top ${100 - hitPercentile}% of its ${COHORTS[cohort].toLowerCase()} by ${by}.`;
}

/** The rows of one field asked for under several rankings, as one table. None if no paper is in them. */
export function rowsOfRankings<Row extends { paperCount: number }>(data: Record<string, { rows: Row[] }>) {
  const rows = Object.entries(data).flatMap(([ranking, result]) =>
    result.rows.map((row) => ({ ranking, ...row })),
  );
  return rows.some((row) => row.paperCount > 0) ? rows : [];
}

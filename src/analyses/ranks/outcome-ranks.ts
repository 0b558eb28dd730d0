import { LRUCache } from 'lru-cache';
import { derived, storedIndex } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { paperCount, yearRange, type Dataset, type Period } from '../../corpus/dataset.js';
import { citationRanksOf, citationsOf, HIT_PERCENTILE, rankOutcome } from '../../measures/citations.js';
import { cohortsByType, type Cohort } from '../../measures/cohorts.js';
import { outcomesOfYear } from '../../measures/outcomes/year-outcomes.js';
import { DEFAULT_WINDOW_YEARS, type CitationOutcome } from '../../measures/outcomes/outcome.js';
import { checkWindow } from '../../measures/outcomes/windows.js';
import type { GroupRanks } from '../../statistics/group-ranks.js';
import { cohortsOf } from './cohort-ranks.js';
import { recentYearsOf } from '../filters/recent-years.js';
import type { CorpusView } from '../model/view.js';

/** Callers choose the outcome and its window, so what is kept for them needs a bound. */
const MOST_RANKINGS_KEPT = 3;

/** An outcome from the corpus's own citations, over the years after each paper's. */
export interface Outcome {
  kind: CitationOutcome;
  years?: number;
}

/** What makes a paper a hit. */
export interface HitQuestion {
  filter?: { fromYear?: number | null; toYear?: number | null } | null;
  /** By default, the source's count of citations. */
  outcome?: Outcome | null;
  cohort?: Cohort;
  hitPercentile?: number;
}

/** The rank by the outcome of every paper in a question's years. */
export interface OutcomeRanks extends GroupRanks {
  outcome: Outcome | null;
  /** A hit beats more than this percentage of its cohort. */
  hitCut: number;
  /** The first paper that is too recent to be judged. */
  judgedEnd: number;
}

export const citationRanksByTypeOf = storedIndex('citationRanksByType', (dataset: Dataset) =>
  rankOutcome(dataset, (year) => citationsOf(dataset, year), cohortsByType(dataset)),
);

const citationRanksByFieldOf = derived((view: CorpusView) =>
  rankOutcome(view.dataset, (year) => citationsOf(view.dataset, year), cohortsOf(view, 'YEAR_AND_FIELD')),
);

function citationRanks(view: CorpusView, cohort: Cohort): GroupRanks {
  if (cohort === 'YEAR_AND_FIELD') return citationRanksByFieldOf(view);
  return (cohort === 'YEAR' ? citationRanksOf : citationRanksByTypeOf)(view.dataset);
}

const keptRanks = derived<CorpusView, LRUCache<string, GroupRanks>>(
  () => new LRUCache({ max: MOST_RANKINGS_KEPT }),
);

/** These outcomes are costly, so the years that a filter leaves out are not computed. */
function windowRanks(
  view: CorpusView,
  { kind, years = DEFAULT_WINDOW_YEARS }: Outcome,
  cohort: Cohort,
  filter: HitQuestion['filter'],
): GroupRanks {
  checkWindow(kind, years);
  const [fromYear, toYear] = [filter?.fromYear ?? -Infinity, filter?.toYear ?? Infinity];
  const valuesOf = ({ year, start, end }: Period) =>
    year < fromYear || year > toYear
      ? new Float32Array(end - start).fill(NaN)
      : new Float32Array(outcomesOfYear(view, kind, years, year).percentiles);
  const key = [kind, years, cohort, fromYear, toYear].join();
  const ranks = keptRanks(view).get(key) ?? rankOutcome(view.dataset, valuesOf, cohortsOf(view, cohort));
  keptRanks(view).set(key, ranks);
  return ranks;
}

export function outcomeRanks(view: CorpusView, question: HitQuestion = {}): OutcomeRanks {
  const { filter, outcome = null, cohort = 'YEAR', hitPercentile = HIT_PERCENTILE } = question;
  if (!(hitPercentile >= 50 && hitPercentile < 100)) {
    throw new UserError(
      `\`hitPercentile\` must be at least 50 and below 100, not ${hitPercentile}. For the top 1%, give 99.`,
    );
  }
  const { percentiles, percentsBeaten } = outcome
    ? windowRanks(view, outcome, cohort, filter)
    : citationRanks(view, cohort);
  // A window has no value until it is over, so only total citations can come too early.
  const firstRecent = outcome || typeof filter?.toYear === 'number' ? undefined : recentYearsOf(view).at(0);
  return {
    outcome,
    percentiles,
    percentsBeaten,
    hitCut: Math.fround(hitPercentile),
    judgedEnd:
      firstRecent === undefined ? paperCount(view.dataset) : yearRange(view.dataset, firstRecent).start,
  };
}

/** For each paper: 1 for a hit, 0 for another, and NaN if it is not judged. */
export const hitFlags =
  ({ percentsBeaten, hitCut, judgedEnd }: OutcomeRanks) =>
  (paper: number): number =>
    paper >= judgedEnd || Number.isNaN(percentsBeaten[paper]) ? NaN : Number(percentsBeaten[paper] > hitCut);

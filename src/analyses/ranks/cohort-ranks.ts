import { derived } from '../../common/derived.js';
import { recordOf } from '../../common/record-of.js';
import { yearRanges } from '../../corpus/dataset.js';
import {
  cohortsByClass,
  cohortsByType,
  wholeYears,
  type Cohort,
  type Cohorts,
} from '../../measures/cohorts.js';
import type { Measure } from '../../measures/measure.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { CORE_MEASURES } from '../../measures/score.js';
import { rankInGroups, splitBySize } from '../../statistics/group-ranks.js';
import { modelIndex } from '../model/model-index.js';
import { paperFieldsOf } from '../filters/paper-fields.js';
import { scoresOf, type CorpusView } from '../model/view.js';

/** Within a cohort, an adjusted rank is taken among at least this many papers of the nearest sizes. */
const SMALLEST_SIZE_BAND = 50;

/** Which percentile of a measure is meant, and among whom. */
export interface RankChoice {
  ranking: Ranking;
  cohort: Cohort;
}

export function cohortsOf(view: CorpusView, cohort: Cohort): Cohorts {
  if (cohort === 'YEAR') return wholeYears;
  if (cohort === 'YEAR_AND_TYPE') return cohortsByType(view.dataset);
  const { names, ofPaper } = paperFieldsOf(view);
  return cohortsByClass(names.length, (paper) => ofPaper[paper]);
}

/** Ranks the year's percentiles afresh, which keeps whatever they adjust for. */
function rankInCohorts(view: CorpusView, measure: Measure, { ranking, cohort }: RankChoice): Float32Array {
  const { percentiles, sizes } = scoresOf(view, measure);
  const cohorts = cohortsOf(view, cohort);
  const ranks = new Float32Array(sizes.length);
  for (const year of yearRanges(view.dataset)) {
    const values = percentiles[ranking].subarray(year.start, year.end);
    const sizesOfRanked = () =>
      values.map((value, at) => (Number.isNaN(value) ? NaN : sizes[year.start + at]));
    // Novelty may grow with size at another pace in one cohort than in its whole year.
    const grouping =
      ranking === 'ADJUSTED'
        ? splitBySize(sizesOfRanked(), cohorts(year), SMALLEST_SIZE_BAND)
        : cohorts(year);
    ranks.set(rankInGroups(values, grouping).percentiles, year.start);
  }
  return ranks;
}

const PORTFOLIO_RANKS: RankChoice = { ranking: 'ADJUSTED', cohort: 'YEAR_AND_TYPE' };

/** Every portfolio and report reads these. Other ranks within cohorts take one pass when they are first asked for. */
export const portfolioRanksOf = modelIndex('portfolioRanks', (view): Partial<Record<Measure, Float32Array>> =>
  recordOf(CORE_MEASURES, (measure) => rankInCohorts(view, measure, PORTFOLIO_RANKS)),
);

const askedRanks = derived<CorpusView, Map<string, Float32Array>>(() => new Map());

/** Each paper's novelty percentile. NaN where it is unscored, or its cohort is too small. */
export function noveltyRanks(view: CorpusView, measure: Measure, choice: RankChoice): Float32Array {
  const { ranking, cohort } = choice;
  if (cohort === 'YEAR') return scoresOf(view, measure).percentiles[ranking];
  const isStored = ranking === PORTFOLIO_RANKS.ranking && cohort === PORTFOLIO_RANKS.cohort;
  const stored = isStored ? portfolioRanksOf(view)[measure] : undefined;
  if (stored) return stored;
  const key = `${measure} ${ranking} ${cohort}`;
  const ranks = askedRanks(view).get(key) ?? rankInCohorts(view, measure, choice);
  askedRanks(view).set(key, ranks);
  return ranks;
}

export const ranksAnyPaper = (view: CorpusView, measure: Measure): boolean =>
  scoresOf(view, measure).percentiles.RAW.some((rank) => !Number.isNaN(rank));

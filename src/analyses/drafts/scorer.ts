import { derived } from '../../common/derived.js';
import type { Measure } from '../../measures/measure.js';
import { rankerAmong, rankerOfYear, type RankedScores, type Ranks } from '../../measures/ranked-scores.js';
import type { Score } from '../../measures/score.js';
import { YearScorer } from '../../measures/scorer.js';
import { scoresOf, type CorpusView } from '../view.js';
import { cohortYearFor } from './years.js';

type Ranker = ReturnType<typeof rankerAmong>;

/** Each cohort is sorted once for a view, when it is first needed. */
const rankersByYear = derived<RankedScores, Map<number | null, Ranker>>(() => new Map());

/**
 * Scores and ranks any number of outside works by the model of one year.
 *
 * They are ranked against the cohort's stored scores, although those may come from an older model. Each
 * side is then scored by a model that has not seen it. The newer model was fitted on the cohort, so scoring
 * that again would make it look familiar, and every draft novel.
 */
export class DraftScorer extends YearScorer {
  readonly cohortYear: number | null;

  constructor(
    readonly view: CorpusView,
    year: number,
  ) {
    super(view.dataset, view.model?.hypergraphs, year);
    this.cohortYear = cohortYearFor(view, year);
  }

  /** Percentiles are NaN for a missing score, and where the cohort is too small. */
  rank(measure: Measure, { score, size }: Score): Ranks {
    const { view, cohortYear } = this;
    const stored = scoresOf(view, measure);
    const amongNone = () => rankerAmong(stored, new Int32Array(0));
    if (score === null) return amongNone()(NaN, size);
    const rankers = rankersByYear(stored);
    const ranker =
      rankers.get(cohortYear) ??
      (cohortYear === null ? amongNone() : rankerOfYear(view.dataset, stored, cohortYear));
    rankers.set(cohortYear, ranker);
    return ranker(score, size);
  }
}

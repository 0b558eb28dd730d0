import { derived } from '../../common/derived.js';
import { yearRange } from '../../corpus/dataset.js';
import { scalesIn } from '../../measures/calibration.js';
import type { Measure } from '../../measures/measure.js';
import type { RankedScores } from '../../measures/ranked-scores.js';
import { rankerAmong, type Ranker, type Ranks } from '../../measures/ranker.js';
import { RankingScorer } from '../../measures/ranking-scorer.js';
import type { Score } from '../../measures/score.js';
import { scoresOf, type CorpusView } from '../model/view.js';
import { cohortYearFor } from './years.js';

/** Each cohort is sorted once for a view, when it is first needed. */
const rankersByYear = derived<RankedScores, Map<number | null, Ranker>>(() => new Map());

/**
 * Scores and ranks any number of outside works by the model of one year.
 *
 * They are ranked against the cohort's stored scores, although those may come from an older model. Each
 * side is then scored by a model that has not seen it. The newer model was fitted on the cohort, so scoring
 * that again would make it look familiar, and every draft novel.
 */
export class DraftScorer extends RankingScorer {
  readonly cohortYear: number | null;

  constructor(
    readonly view: CorpusView,
    year: number,
  ) {
    super(view.dataset, view.model?.hypergraphs, year, scalesIn(view.model?.calibrations ?? null, year));
    this.cohortYear = cohortYearFor(view, year);
  }

  /** Takes a score as this scorer gave it, with its margin. */
  rank(measure: Measure, score: Score): Ranks {
    const stored = scoresOf(this.view, measure);
    const year = score.score === null ? null : this.cohortYear;
    const rankers = rankersByYear(stored);
    const ranker =
      rankers.get(year) ??
      rankerAmong(stored, year === null ? { start: 0, end: 0 } : yearRange(this.view.dataset, year));
    rankers.set(year, ranker);
    return ranker(score);
  }
}

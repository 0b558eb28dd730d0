import { UserError } from '../../common/errors.js';
import { orNull } from '../../common/or-null.js';
import type { Measure } from '../../measures/measure.js';
import type { CorpusView } from '../model/view.js';
import { noveltyRanks, type RankChoice } from './cohort-ranks.js';
import { outcomeRanks, type Outcome } from './outcome-ranks.js';

/** A paper's percentile by a measure, an outcome, or else its citations. Null where it is not ranked. */
export function percentileOf(
  view: CorpusView,
  paper: number,
  { measure, outcome, ranking, cohort }: RankChoice & { measure?: Measure | null; outcome?: Outcome | null },
): number | null {
  if (measure && outcome) throw new UserError('Give `percentile` a `measure` or an `outcome`, not both.');
  const percentiles = measure
    ? noveltyRanks(view, measure, { ranking, cohort })
    : outcomeRanks(view, { outcome, cohort }).percentiles;
  return orNull(percentiles[paper]);
}

import { noveltyRanks } from '../../../analyses/ranks/cohort-ranks.js';
import { outcomeRanks } from '../../../analyses/ranks/outcome-ranks.js';
import { UserError } from '../../../common/errors.js';
import { orNull } from '../../../common/or-null.js';
import type { Resolvers } from '../../generated/types.js';

export const percentileResolvers: Resolvers = {
  Paper: {
    percentile({ view, paper }, { measure, outcome, ranking, cohort }) {
      if (measure && outcome) throw new UserError('Give `percentile` a `measure` or an `outcome`, not both.');
      const percentiles = measure
        ? noveltyRanks(view, measure, { ranking, cohort })
        : outcomeRanks(view, { outcome, cohort }).percentiles;
      return orNull(percentiles[paper]);
    },
  },
};

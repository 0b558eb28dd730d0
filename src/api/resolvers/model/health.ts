import { recentYearsOf } from '../../../analyses/filters/recent-years.js';
import { dataWarningsOf } from '../../../analyses/health/data-warnings.js';
import { measureHealthOf } from '../../../analyses/health/measure-health.js';
import type { Resolvers } from '../../generated/types.js';

export const healthResolvers: Resolvers = {
  Corpus: {
    measureHealth: measureHealthOf,
    dataWarnings: ({ dataset }) => dataWarningsOf(dataset),
    recentYears: recentYearsOf,
  },
};

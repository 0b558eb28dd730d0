import { percentileOf } from '../../../analyses/ranks/percentile-of.js';
import type { Resolvers } from '../../generated/types.js';

export const percentileResolvers: Resolvers = {
  Paper: {
    percentile: ({ view, paper }, choice) => percentileOf(view, paper, choice),
  },
};

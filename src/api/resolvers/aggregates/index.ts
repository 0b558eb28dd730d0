import type { Resolvers } from '../../generated/types.js';

export const aggregateResolvers: Resolvers[] = [];

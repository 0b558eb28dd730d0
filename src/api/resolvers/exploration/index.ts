import type { Resolvers } from '../../generated/types.js';

export const explorationResolvers: Resolvers[] = [];

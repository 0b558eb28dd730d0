import type { Resolvers } from '../../generated/types.js';
import { outcomeResolvers } from './outcomes.js';

export const citationResolvers: Resolvers[] = [outcomeResolvers];

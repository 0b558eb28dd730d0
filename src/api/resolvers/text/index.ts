import type { Resolvers } from '../../generated/types.js';
import { conceptResolvers } from './concepts.js';
import { emergingResolvers } from './emerging.js';

export const textResolvers: Resolvers[] = [conceptResolvers, emergingResolvers];

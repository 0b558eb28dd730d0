import type { Resolvers } from '../../generated/types.js';
import { comparisonResolvers } from './comparison.js';
import { hitPredictionResolvers } from './hit-prediction.js';

export const rivalResolvers: Resolvers[] = [comparisonResolvers, hitPredictionResolvers];

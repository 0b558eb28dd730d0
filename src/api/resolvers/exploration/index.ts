import type { Resolvers } from '../../generated/types.js';
import { careerResolvers } from './careers.js';
import { draftResolvers } from './drafts.js';
import { explanationResolvers } from './explanations.js';
import { fieldResolvers } from './fields.js';
import { generationResolvers } from './generation.js';
import { mapResolvers } from './map.js';
import { nodeModelResolvers } from './nodes.js';

export const explorationResolvers: Resolvers[] = [
  draftResolvers,
  generationResolvers,
  explanationResolvers,
  nodeModelResolvers,
  fieldResolvers,
  careerResolvers,
  mapResolvers,
];

import type { Resolvers } from '../generated/types.js';
import { aggregateResolvers } from './aggregates/index.js';
import { catalogResolvers } from './catalog.js';
import { citationResolvers } from './citations/index.js';
import { combinationResolvers } from './combinations.js';
import { corpusResolvers } from './corpus.js';
import { explorationResolvers } from './exploration/index.js';
import { modelResolvers } from './model.js';
import { nameResolvers } from './names/index.js';
import { nodeResolvers } from './nodes.js';
import { noveltyResolvers } from './novelty.js';
import { paperResolvers } from './paper.js';
import { rivalResolvers } from './rivals/index.js';
import { textResolvers } from './text/index.js';

export const resolvers: Resolvers[] = [
  catalogResolvers,
  corpusResolvers,
  modelResolvers,
  paperResolvers,
  noveltyResolvers,
  nodeResolvers,
  combinationResolvers,
  ...aggregateResolvers,
  ...explorationResolvers,
  ...rivalResolvers,
  ...nameResolvers,
  ...textResolvers,
  ...citationResolvers,
];

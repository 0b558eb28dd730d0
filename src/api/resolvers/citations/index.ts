import type { Resolvers } from '../../generated/types.js';
import { chainResolvers } from './chains.js';
import { coauthorResolvers } from './coauthors.js';
import { journeyResolvers } from './journeys.js';
import { listResolvers } from './lists.js';
import { organisationResolvers } from './organisations.js';
import { outcomeResolvers } from './outcomes.js';

export const citationResolvers: Resolvers[] = [
  listResolvers,
  coauthorResolvers,
  chainResolvers,
  organisationResolvers,
  journeyResolvers,
  outcomeResolvers,
];

import type { Resolvers } from '../../generated/types.js';
import { attributeResolvers } from './attributes.js';
import { figureResolvers } from './figures.js';
import { pageResolvers } from './papers.js';
import { portfolioResolvers } from './portfolio.js';
import { regressionResolvers } from './regression.js';
import { searchResolvers } from './search.js';

export const aggregateResolvers: Resolvers[] = [
  pageResolvers,
  searchResolvers,
  figureResolvers,
  portfolioResolvers,
  attributeResolvers,
  regressionResolvers,
];

import type { Resolvers } from '../generated/types.js';
import { attributeResolvers } from './aggregates/attributes.js';
import { figureResolvers } from './aggregates/figures.js';
import { paperListResolvers } from './aggregates/paper-lists.js';
import { percentileResolvers } from './aggregates/percentile.js';
import { portfolioResolvers } from './aggregates/portfolio.js';
import { regressionResolvers } from './aggregates/regression.js';
import { searchResolvers } from './aggregates/search.js';
import { careerResolvers } from './authors/careers.js';
import { chainResolvers } from './authors/chains.js';
import { coauthorResolvers } from './authors/coauthors.js';
import { journeyResolvers } from './authors/journeys.js';
import { catalogResolvers } from './catalog.js';
import { listResolvers } from './citations/lists.js';
import { outcomeResolvers } from './citations/outcomes.js';
import { corpusResolvers } from './corpus.js';
import { draftResolvers } from './drafts/drafts.js';
import { suggestionResolvers } from './drafts/suggestions.js';
import { combinationResolvers } from './model/combinations.js';
import { embeddedNodeResolvers } from './model/embedded-nodes.js';
import { explanationResolvers } from './model/explanations.js';
import { healthResolvers } from './model/health.js';
import { mapResolvers } from './model/map.js';
import { modelResolvers } from './model/model.js';
import { researchFieldResolvers } from './model/research-fields.js';
import { nameResolvers } from './names.js';
import { nodeResolvers } from './nodes.js';
import { noveltyResolvers } from './novelty.js';
import { organisationResolvers } from './organisations.js';
import { paperResolvers } from './paper.js';
import { comparisonResolvers } from './rivals/comparison.js';
import { hitPredictionResolvers } from './rivals/hit-prediction.js';
import { conceptResolvers } from './text/concepts.js';
import { emergingResolvers } from './text/emerging.js';

export const resolvers: Resolvers[] = [
  attributeResolvers,
  figureResolvers,
  paperListResolvers,
  percentileResolvers,
  portfolioResolvers,
  regressionResolvers,
  searchResolvers,
  careerResolvers,
  chainResolvers,
  coauthorResolvers,
  journeyResolvers,
  catalogResolvers,
  listResolvers,
  outcomeResolvers,
  corpusResolvers,
  draftResolvers,
  suggestionResolvers,
  combinationResolvers,
  embeddedNodeResolvers,
  explanationResolvers,
  healthResolvers,
  mapResolvers,
  modelResolvers,
  researchFieldResolvers,
  nameResolvers,
  nodeResolvers,
  noveltyResolvers,
  organisationResolvers,
  paperResolvers,
  comparisonResolvers,
  hitPredictionResolvers,
  conceptResolvers,
  emergingResolvers,
];

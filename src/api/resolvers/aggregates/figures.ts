import { propensityCorrelation, venueFTest } from '../../../analyses/aggregates/associations.js';
import { citingBySimilarity } from '../../../analyses/aggregates/citing.js';
import { deciles } from '../../../analyses/aggregates/deciles.js';
import { densities, scoreHistogram } from '../../../analyses/aggregates/distributions.js';
import { attentionEntropy } from '../../../analyses/aggregates/entropy.js';
import { noveltyByGroup } from '../../../analyses/aggregates/groups.js';
import { hitCurve, hitGrid } from '../../../analyses/aggregates/hit-rates.js';
import type { Sample } from '../../../analyses/aggregates/sample.js';
import type { Resolvers } from '../../generated/types.js';
import { dateOfYear, hypergraphName } from '../../values.js';

export type SampleParent = Sample;
export type DecilesParent = ReturnType<typeof deciles>;
export type YearEntropyParent = ReturnType<typeof attentionEntropy>['rows'][number];

const excludedCount = ({ selectedCount, paperCount }: Sample) => selectedCount - paperCount;

export const figureResolvers: Resolvers = {
  Corpus: {
    citationDeciles: (view, { measure, ranking, ...question }) =>
      deciles(view, 'outcome', measure, { ...question, ranking: ranking ?? 'RAW' }),
    noveltyDeciles: (view, { measure, ranking, ...question }) =>
      deciles(view, 'novelty', measure, { ...question, ranking: ranking ?? 'RAW' }),
    hitCurve: (view, question) => hitCurve(view, question.measure, question),
    hitGrid: (view, question) => hitGrid(view, question.measures, question),
    noveltyByGroup: (view, question) => noveltyByGroup(view, question.measure, question),
    densities: (view, question) => densities(view, question.measure, question),
    scoreHistogram: (view, question) => scoreHistogram(view, question.measure, question),
    citingBySimilarity: (view, question) => citingBySimilarity(view, question),
    attentionEntropy: (view, { hypergraph, filter }) =>
      attentionEntropy(view, hypergraphName(hypergraph), filter),
    propensityCorrelation: (view, question) => propensityCorrelation(view, question),
    venueFTest: (view, question) => venueFTest(view, question.measures, question),
  },
  Sample: { excludedCount },
  Deciles: { excludedCount: ({ sample }) => excludedCount(sample) },
  HitBin: { date: ({ year }) => (typeof year === 'number' ? dateOfYear(year) : null) },
  YearEntropy: { date: ({ year }) => dateOfYear(year) },
};

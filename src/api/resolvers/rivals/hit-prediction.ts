import { hitBacktest } from '../../../analyses/hit-prediction/backtest.js';
import { hitCalibration, predictDraft, predictPaper } from '../../../analyses/hit-prediction/forecast.js';
import type { Resolvers } from '../../generated/types.js';

export const hitPredictionResolvers: Resolvers = {
  Corpus: {
    hitBacktest: (view, request) => hitBacktest(view, request),
    hitCalibration: (view, { filter }) => hitCalibration(view, filter),
  },
  Paper: {
    hitPrediction: ({ view, paper }) => predictPaper(view, paper),
  },
  Draft: {
    hitPrediction: ({ novelty }, { documentType }) => predictDraft(novelty.view, novelty, documentType),
  },
};

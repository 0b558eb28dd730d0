import {
  hitBenchmark,
  noveltyBenchmark,
  portfolioOf,
  type Portfolio,
} from '../../../analyses/aggregates/portfolio.js';
import { distinctMeasures } from '../../../analyses/arguments.js';
import { reportHtml } from '../../../analyses/report/html.js';
import { reportOn, type Report } from '../../../analyses/report/report.js';
import { verdictSentence } from '../../../analyses/report/sentences.js';
import type { Resolvers } from '../../generated/types.js';

export type PortfolioParent = Portfolio;
export type ReportParent = Report;

export const portfolioResolvers: Resolvers = {
  Corpus: {
    portfolio: (view, { filter, cohort }) => portfolioOf(view, filter, cohort),
  },
  Portfolio: {
    paperCount: ({ papers }) => papers.length,
    matchedIds: ({ matched }) => matched.map(({ id }) => id),
    unmatchedIds: ({ unmatched }) => unmatched,
    ambiguousIds: ({ view, ambiguous }) =>
      ambiguous.map(({ id, papers }) => ({ id, papers: papers.map((paper) => ({ view, paper })) })),
    novelty: (portfolio, { measures, ranking }) =>
      distinctMeasures(measures).map((measure) => noveltyBenchmark(portfolio, measure, ranking)),
    hits: (portfolio, question) => hitBenchmark(portfolio, question),
    report: (portfolio, { title }) => reportOn(portfolio, title),
  },
  Report: {
    summary: verdictSentence,
    overall: ({ overall }) => ({ ...overall, ranking: 'ADJUSTED' }),
    html: reportHtml,
  },
};

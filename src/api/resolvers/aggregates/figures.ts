import { deciles } from '../../../analyses/aggregates/deciles.js';
import { recentYearsIn, type Sample } from '../../../analyses/aggregates/sample.js';
import type { Resolvers } from '../../generated/types.js';

export type SampleParent = Sample;

/** Analyses mark a figure that cannot be had with NaN or an infinity, which GraphQL cannot carry. */
export function withNulls<Row extends object>(row: Row): Row {
  for (const field in row) {
    if (typeof row[field] === 'number' && !Number.isFinite(row[field])) (row[field] as unknown) = null;
  }
  return row;
}

const table = <Result extends { rows: object[] }>(result: Result): Result => ({
  ...result,
  rows: result.rows.map(withNulls),
});

const excludedCount = ({ selectedCount, papers }: Sample) => selectedCount - papers.length;

export const figureResolvers: Resolvers = {
  Corpus: {
    citationDeciles: (view, { measure, ranking, ...question }) =>
      table(deciles(view, 'citations', measure, { ...question, ranking: ranking ?? 'RAW' })),
    noveltyDeciles: (view, { measure, ranking, ...question }) =>
      table(deciles(view, 'novelty', measure, { ...question, ranking: ranking ?? 'RAW' })),
  },
  Deciles: { excludedCount: ({ sample }) => excludedCount(sample) },
  Sample: { paperCount: ({ papers }) => papers.length, excludedCount, recentYears: recentYearsIn },
};

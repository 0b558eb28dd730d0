import type { NameReview } from '../../analyses/names/review-names.js';
import type { Table } from './table.js';

/** The reviews as a table that `--aliases` reads. Every row's action is "?", so only the rows that the user edits count. */
export const nameTable = (reviews: NameReview[]): Table => ({
  columns: {
    kind: 'STRING',
    from: 'STRING',
    to: 'STRING',
    action: 'STRING',
    papers: 'STRING',
    status: 'STRING',
    reason: 'STRING',
    fromName: 'STRING',
    toName: 'STRING',
    fromUses: 'INT32',
    toUses: 'INT32',
  },
  rows: (['doubtful', 'merged'] as const).flatMap((status) =>
    reviews
      .flatMap((review) =>
        review[status].map((pair) => ({ kind: review.kind, action: '?', papers: null, status, ...pair })),
      )
      .sort((a, b) => b.fromUses - a.fromUses),
  ),
});

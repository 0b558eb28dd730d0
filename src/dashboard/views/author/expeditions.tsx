import { rankColumn } from '../../parts/papers/columns.js';

const LEAST_PERCENTILE = 90;

export const EXPEDITION_NOTE =
  'An expedition is a paper whose team came further to its venue than nine in ten comparable teams did.';

/** Null for a paper without a rank, which is neither. */
export const isExpedition = (adjustedPercentile: number | null): boolean | null =>
  adjustedPercentile === null ? null : adjustedPercentile >= LEAST_PERCENTILE;

const plain = rankColumn('EXPEDITION');

export const EXPEDITION_COLUMN: typeof plain = {
  ...plain,
  cell: (novelty) =>
    isExpedition(novelty.by.adjustedPercentile) ? (
      <span class="tag expedition">Expedition {plain.cell(novelty)}</span>
    ) : (
      plain.cell(novelty)
    ),
};

import type { HypergraphName } from '../measures/hypergraphs.js';

/** Columns mark a missing number with NaN, which GraphQL cannot carry. */
export const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

export const hypergraphName = (hypergraph: Uppercase<HypergraphName>): HypergraphName =>
  hypergraph === 'CONTENT' ? 'content' : 'context';

/** Dashboards want a date to put a year on a time axis. */
export const dateOfYear = (year: number): string => `${year}-01-01`;

import type { HypergraphName } from '../measures/hypergraphs.js';

export const hypergraphName = (hypergraph: Uppercase<HypergraphName>): HypergraphName =>
  hypergraph === 'CONTENT' ? 'content' : 'context';

/** Dashboards want a date to put a year on a time axis. */
export const dateOfYear = (year: number): string => `${year}-01-01`;

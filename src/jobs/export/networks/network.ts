import type { Table } from '../table.js';

export const NETWORKS = ['citations', 'coauthors'] as const;
export type NetworkName = (typeof NETWORKS)[number];

export type Link = { source: string; target: string; weight: number };

/** Nodes and links are made one at a time, as they are written. */
export interface Network {
  /** Says what it is of, and from which corpus and model. */
  description: string;
  isDirected: boolean;
  /** Each has an `id` and a `label`. */
  nodes: Table;
  /** The column that sizes a node. It is never null. */
  sizeColumn: string;
  links: Iterable<Link>;
  /** What was left out, for the user. */
  notes: string[];
}

import { NONE, type Lists } from '../corpus/columns/lists.js';

/** One hyperedge for each paper, in order of year. An edge holds distinct nodes below `nodeCount`. */
export interface Hypergraph {
  years: Int32Array;
  edges: Lists;
  nodeCount: number;
  /** Whether some nodes were found in titles and abstracts. */
  hasFoundNodes?: boolean;
}

/** The parameters that score papers of `year`, fitted on earlier years only. */
export interface YearEmbeddings {
  year: number;
  /** `dimensions` positive values for each known row, summing to 1. */
  theta: Float32Array;
  /** One for each known row. Rows from this length on are not known yet. */
  salience: Float32Array;
  /** The least value in `theta`, which tells how many can be multiplied without underflow. */
  smallestTheta: number;
  /** For each known row, how many of the papers that it was fitted on hold it. Models of earlier releases lack it. */
  evidence?: Float32Array;
}

/** Nodes get rows in the order in which they become known, so each year knows a prefix of the rows. */
export interface HypergraphModel {
  dimensions: number;
  /** `NONE` for a node that no year knows. */
  rowOfNode: Int32Array;
  nodeOfRow: Int32Array;
  /** Consecutive years. Empty if the hypergraph is too small to fit. */
  years: YearEmbeddings[];
}

/** One year of a model, with all that scoring needs. */
export interface Embeddings extends YearEmbeddings, Omit<HypergraphModel, 'years'> {}

/** It loads no array. */
export const hasYear = ({ years }: HypergraphModel, year: number): boolean =>
  years.length > 0 && year >= years[0].year && year - years[0].year < years.length;

export function embeddingsOf(model: HypergraphModel, year: number): Embeddings | null {
  if (!hasYear(model, year)) return null;
  const { dimensions, rowOfNode, nodeOfRow, years } = model;
  const { theta, salience, smallestTheta, evidence } = years[year - years[0].year];
  return { year, theta, salience, smallestTheta, evidence, dimensions, rowOfNode, nodeOfRow };
}

/** The node's row, or `NONE` if that year does not know it. `NONE` is itself an unknown node. */
export function rowOf({ rowOfNode, salience }: Embeddings, node: number): number {
  return node !== NONE && rowOfNode[node] < salience.length ? rowOfNode[node] : NONE;
}

/** The distinct rows of the known nodes, ascending, so that equal sets get exactly equal scores. */
export function knownRows(embeddings: Embeddings, nodes: ArrayLike<number>): number[] {
  const rows: number[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const row = rowOf(embeddings, nodes[i]);
    if (row === NONE) continue;
    let at = rows.length;
    while (at > 0 && rows[at - 1] > row) at--;
    if (at > 0 && rows[at - 1] === row) continue;
    for (let later = rows.push(row) - 1; later > at; later--) rows[later] = rows[later - 1];
    rows[at] = row;
  }
  return rows;
}

export const thetaOf = ({ theta, dimensions }: Embeddings, row: number): Float32Array =>
  theta.subarray(row * dimensions, (row + 1) * dimensions);

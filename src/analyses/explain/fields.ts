import { mean } from 'simple-statistics';
import { derived } from '../../common/derived.js';
import { NONE } from '../../corpus/columns/lists.js';
import type { HypergraphName } from '../../measures/hypergraphs.js';
import {
  embeddingsOf,
  rowOf,
  thetaOf,
  type Embeddings,
  type HypergraphModel,
} from '../../model/embeddings.js';
import type { CorpusView } from '../model/view.js';
import { highest } from '../../statistics/leaders.js';
import { weighRows } from './likeness.js';
import { totalSalience } from './trajectory.js';

/** As many as a palette can tell apart. */
const MOST_FIELDS = 10;
/** The dimensions are grouped by how this many of the most salient nodes span them. */
const NODES_CONSULTED = 2000;

/** A group of the newest model's dimensions. */
export interface Field {
  index: number;
  dimensions: number[];
  share: number;
  /** The rows that belong to it, the leading ones first. */
  leaders: Member[];
}

export interface Member {
  row: number;
  membership: number;
}

export interface Fields {
  /** The newest model. */
  embeddings: Embeddings;
  /** The largest first. */
  fields: Field[];
  fieldOfRow: Uint8Array;
}

export const MOST_LEADERS = 100;

/** Each dimension's part of all salience. */
export function salienceShares({ theta, salience, dimensions }: Embeddings): Float64Array {
  const sums = new Float64Array(dimensions);
  for (let row = 0; row < salience.length; row++) {
    for (let d = 0; d < dimensions; d++) sums[d] += salience[row] * theta[row * dimensions + d];
  }
  return sums.map((sum) => sum / totalSalience(salience));
}

/** By r·θ², since r·θ alone would put the same few popular nodes at the head of everything. */
function leadersBy({ salience }: Embeddings, memberships: Float64Array, count: number): Member[] {
  const weights = memberships.map((membership, row) => salience[row] * membership ** 2);
  return highest(weights, count).map((row) => ({ row, membership: memberships[row] }));
}

export function leadersOfDimension(embeddings: Embeddings, dimension: number, count: number): Member[] {
  const memberships = new Float64Array(embeddings.salience.length).map(
    (_, row) => embeddings.theta[row * embeddings.dimensions + dimension],
  );
  return leadersBy(embeddings, memberships, count);
}

/** The covariance of each two dimensions' memberships. */
function covariances(thetas: Float32Array[], dimensions: number): Float64Array[] {
  const means = new Float64Array(dimensions);
  const products = Array.from(means, () => new Float64Array(dimensions));
  for (const theta of thetas) {
    for (let a = 0; a < dimensions; a++) {
      means[a] += theta[a] / thetas.length;
      for (let b = 0; b < dimensions; b++) products[a][b] += (theta[a] * theta[b]) / thetas.length;
    }
  }
  return products.map((line, a) => line.map((product, b) => product - means[a] * means[b]));
}

/** The group that leads the fewest salient nodes joins the one it covaries with most, until few are left and each leads some. */
function groupDimensions(embeddings: Embeddings): number[][] {
  const thetas = highest(embeddings.salience, NODES_CONSULTED).map((row) => thetaOf(embeddings, row));
  const links = covariances(thetas, embeddings.dimensions);
  const linkOf = (first: number[], second: number[]) =>
    mean(first.flatMap((a) => second.map((b) => links[a][b])));
  const groups = links.map((_, d) => ({ dimensions: [d], nodes: 0 }));
  for (const theta of thetas) groups[theta.indexOf(Math.max(...theta))].nodes++;
  for (;;) {
    const [smallest, ...others] = groups.sort((a, b) => a.nodes - b.nodes);
    if (others.length === 0 || (others.length < MOST_FIELDS && smallest.nodes > 0)) break;
    const closeness = others.map(({ dimensions }) => linkOf(smallest.dimensions, dimensions));
    const closest = others[highest(closeness, 1)[0]];
    closest.dimensions.push(...smallest.dimensions);
    closest.nodes += smallest.nodes;
    groups.shift();
  }
  return groups.map(({ dimensions }) => dimensions);
}

const fieldsOf = derived((model: HypergraphModel): Fields | null => {
  const embeddings = embeddingsOf(model, model.years.at(-1)?.year ?? 0);
  if (!embeddings) return null;
  const shares = salienceShares(embeddings);
  const groups = groupDimensions(embeddings)
    .map((dimensions) => ({ dimensions, share: dimensions.reduce((sum, d) => sum + shares[d], 0) }))
    .sort((a, b) => b.share - a.share);
  const memberships = groups.map(({ dimensions }) =>
    weighRows(
      embeddings,
      shares.map((_, d) => Number(dimensions.includes(d))),
    ),
  );
  const fieldOfRow = new Uint8Array(embeddings.salience.length).map((_, row) =>
    memberships.reduce((best, own, field) => (own[row] > memberships[best][row] ? field : best), 0),
  );
  const fields = groups.map((group, index) => {
    const ofMembers = memberships[index].map((membership, row) =>
      fieldOfRow[row] === index ? membership : NaN,
    );
    return { ...group, index, leaders: leadersBy(embeddings, ofMembers, MOST_LEADERS) };
  });
  return { embeddings, fields, fieldOfRow };
});

/** Null if the hypergraph has no model. */
export const fieldsIn = ({ model }: CorpusView, hypergraph: HypergraphName): Fields | null =>
  model && fieldsOf(model.hypergraphs[hypergraph]);

/** The index of a node's field, or `NONE` if the newest model does not know it. */
export function fieldOfNode(fields: Fields | null, node: number): number {
  const row = fields ? rowOf(fields.embeddings, node) : NONE;
  return fields && row !== NONE ? fields.fieldOfRow[row] : NONE;
}

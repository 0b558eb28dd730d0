import type { Embeddings } from './embeddings.js';

const LOG_SMALLEST_PRODUCT = -690;

let products = new Float64Array(0);

/** Π θ_id for each dimension, over `rows[from … to)`. The result is valid until the next call. */
function multiply({ theta, dimensions }: Embeddings, rows: ArrayLike<number>, from: number, to: number) {
  if (products.length !== dimensions) products = new Float64Array(dimensions);
  const result = products.fill(1);
  let at = from;
  // Four rows at a time, since reading and writing the result costs as much as a row.
  for (; at + 3 < to; at += 4) {
    const a = rows[at] * dimensions;
    const b = rows[at + 1] * dimensions;
    const c = rows[at + 2] * dimensions;
    const e = rows[at + 3] * dimensions;
    for (let d = 0; d < dimensions; d++)
      result[d] *= theta[a + d] * theta[b + d] * (theta[c + d] * theta[e + d]);
  }
  for (; at < to; at++) {
    const row = rows[at] * dimensions;
    for (let d = 0; d < dimensions; d++) result[d] *= theta[row + d];
  }
  return result;
}

/** How many memberships can be multiplied before the product could underflow. */
const safeRun = ({ smallestTheta }: Embeddings): number =>
  Math.max(1, Math.floor(LOG_SMALLEST_PRODUCT / Math.log(Math.min(smallestTheta, 0.5))));

/** ln Π θ_id for each dimension d. Logs are taken of runs of products, which is exact enough and far faster. */
export function logProducts(embeddings: Embeddings, rows: ArrayLike<number>): Float64Array {
  const logs = new Float64Array(embeddings.dimensions);
  const run = safeRun(embeddings);
  for (let from = 0; from < rows.length; from += run) {
    const product = multiply(embeddings, rows, from, Math.min(rows.length, from + run));
    for (let d = 0; d < logs.length; d++) logs[d] += Math.log(product[d]);
  }
  return logs;
}

export function logSumExp(logs: Float64Array): number {
  const top = Math.max(...logs);
  let sum = 0;
  for (const log of logs) sum += Math.exp(log - top);
  return top + Math.log(sum);
}

/** −ln Σ_d Π_i θ_id over the given rows. Exactly 0 for a single row. */
export function novelty(embeddings: Embeddings, rows: ArrayLike<number>): number {
  if (rows.length < 2) return 0;
  if (rows.length > safeRun(embeddings)) return -logSumExp(logProducts(embeddings, rows));
  const product = multiply(embeddings, rows, 0, rows.length);
  let sum = 0;
  for (let d = 0; d < product.length; d++) sum += product[d];
  return 0 - Math.log(sum);
}

/** Each dimension's share of Σ_d Π_i θ_id: where the set belongs. The result is valid until the next call. */
export function dimensionShares(embeddings: Embeddings, rows: ArrayLike<number>): Float64Array {
  if (rows.length > safeRun(embeddings)) {
    const logs = logProducts(embeddings, rows);
    const total = logSumExp(logs);
    return logs.map((log) => Math.exp(log - total));
  }
  const product = multiply(embeddings, rows, 0, rows.length);
  let sum = 0;
  for (let d = 0; d < product.length; d++) sum += product[d];
  for (let d = 0; d < product.length; d++) product[d] /= sum;
  return product;
}

/** ln λ = Σ ln r_i − novelty. */
export function logPropensity(embeddings: Embeddings, rows: ArrayLike<number>): number {
  let logSalience = 0;
  for (let i = 0; i < rows.length; i++) logSalience += Math.log(embeddings.salience[rows[i]]);
  return logSalience - novelty(embeddings, rows);
}

/** 1 − θ_a·θ_b. */
export function distance({ theta, dimensions }: Embeddings, rowA: number, rowB: number): number {
  const a = rowA * dimensions;
  const b = rowB * dimensions;
  // Two sums, so that one addition need not wait for the other.
  let even = dimensions % 2 === 1 ? theta[a + dimensions - 1] * theta[b + dimensions - 1] : 0;
  let odd = 0;
  for (let d = 0; d + 1 < dimensions; d += 2) {
    even += theta[a + d] * theta[b + d];
    odd += theta[a + d + 1] * theta[b + d + 1];
  }
  return 1 - (even + odd);
}

export function meanDistance(embeddings: Embeddings, rows: ArrayLike<number>, to: number): number {
  let sum = 0;
  for (let at = 0; at < rows.length; at++) sum += distance(embeddings, rows[at], to);
  return sum / rows.length;
}

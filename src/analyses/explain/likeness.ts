import { thetaOf, type Embeddings } from '../../model/embeddings.js';
import { highest } from '../../statistics/leaders.js';

/** Σ_d √(a_d · b_d), the Bhattacharyya coefficient. Unlike θ·θ, it is 1 for equal θ however spread they are. */
export function similarity(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let d = 0; d < a.length; d++) sum += Math.sqrt(a[d] * b[d]);
  return Math.min(1, sum);
}

/** The rows with the most similar θ, of the `among` most salient. A rare node's θ is too vague to be a good match. */
export function neighboursOf(embeddings: Embeddings, row: number, among: number, count: number) {
  const theta = thetaOf(embeddings, row);
  const others = highest(embeddings.salience, among).filter((other) => other !== row);
  const similarities = others.map((other) => similarity(theta, thetaOf(embeddings, other)));
  return highest(similarities, count).map((at) => ({ row: others[at], similarity: similarities[at] }));
}

/** For each row, Σ_d weights_d · θ_d. */
export function weighRows({ theta, dimensions, salience }: Embeddings, weights: ArrayLike<number>) {
  const sums = new Float64Array(salience.length);
  for (let row = 0; row < sums.length; row++) {
    let sum = 0;
    for (let d = 0; d < dimensions; d++) sum += weights[d] * theta[row * dimensions + d];
    sums[row] = sum;
  }
  return sums;
}

/** Σ θ over the given rows, for each dimension. */
export function sumRows({ theta, dimensions }: Embeddings, rows: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(dimensions);
  for (let at = 0; at < rows.length; at++) {
    for (let d = 0; d < dimensions; d++) sums[d] += theta[rows[at] * dimensions + d];
  }
  return sums;
}

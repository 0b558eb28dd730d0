import type { Parameters } from './history.js';

/** Below this, the dimensions differ too little to tell one set of nodes from another. */
const LEAST_CONTRAST = 0.02;

/**
 * Whether all nodes have nearly one θ, be it flat or in a single dimension. The test is the mean
 * chi-squared distance of θ from its average, which is 0 then and D − 1 at the most.
 */
export function isCollapsed({ theta, salience }: Parameters): boolean {
  const dimensions = theta.length / salience.length;
  const sums = new Float64Array(dimensions);
  const squares = new Float64Array(dimensions);
  for (let from = 0; from < theta.length; from += dimensions) {
    for (let d = 0; d < dimensions; d++) {
      sums[d] += theta[from + d];
      squares[d] += theta[from + d] ** 2;
    }
  }
  return squares.reduce((total, square, d) => total + square / sums[d], 0) - 1 < LEAST_CONTRAST;
}

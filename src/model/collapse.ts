import type { Parameters } from './year-task.js';

/** Below this, the dimensions differ too little to tell one set of nodes from another. */
const LEAST_CONTRAST = 0.02;

/**
 * Whether the nodes in use have nearly one θ, be it flat or in a single dimension. The test is the
 * chi-squared distance of θ from its mean, averaged by salience: 0 then, and D − 1 at the most.
 */
export function isCollapsed({ theta, salience }: Parameters): boolean {
  const dimensions = Math.round(theta.length / salience.length);
  const sums = new Float64Array(dimensions);
  const squares = new Float64Array(dimensions);
  for (let row = 0; row < salience.length; row++) {
    const weight = salience[row];
    for (let d = 0, at = row * dimensions; d < dimensions; d++, at++) {
      const share = theta[at];
      sums[d] += weight * share;
      squares[d] += weight * share * share;
    }
  }
  return squares.reduce((total, square, d) => total + square / sums[d], 0) - 1 < LEAST_CONTRAST;
}

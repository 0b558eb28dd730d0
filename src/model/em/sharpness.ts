import type { Tuning } from './tuning.js';

/** Noise may stay flatter than the tuning asks. */
const MOST = 4;
const TOLERANCE = 0.02;
const MOST_STEPS = 8;

/** The mean entropy of softmax(β · row) over the rows of `scores`, over ln D. */
function meanEntropy(scores: Float32Array, dimensions: number, beta: number): number {
  let total = 0;
  for (let from = 0; from < scores.length; from += dimensions) {
    let top = -Infinity;
    for (let d = 0; d < dimensions; d++) top = Math.max(top, scores[from + d]);
    let [sum, moment] = [0, 0];
    for (let d = 0; d < dimensions; d++) {
      const x = beta * (scores[from + d] - top);
      const share = Math.exp(x);
      sum += share;
      moment += share * x;
    }
    total += Math.log(sum) - moment / sum;
  }
  return total / (scores.length / dimensions) / Math.log(dimensions);
}

/**
 * The inverse temperature β for a sample of papers' scores. Too high, and the fit follows its seed into a
 * poor optimum; too low, and all dimensions become one. The right value differs from corpus to corpus,
 * but the entropy that it gives does not.
 */
export function sharpnessFor(
  scores: Float32Array,
  dimensions: number,
  guess: number,
  tuning: Tuning,
): number {
  const wanted = 1 - Math.log(1 + tuning.spread * dimensions) / Math.log(dimensions);
  let beta = guess;
  for (let step = 0; step < MOST_STEPS; step++) {
    const reached = Math.max(1 - meanEntropy(scores, dimensions, beta), 1e-6);
    const before = beta;
    beta = Math.min(MOST, Math.max(tuning.leastSharpness, beta * (wanted / reached) ** 0.7));
    if (Math.abs(beta / before - 1) < TOLERANCE) break;
  }
  return beta;
}

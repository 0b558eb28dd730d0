import type { Embeddings } from '../../model/embeddings.js';
import { distance } from '../../model/novelty.js';

/** Two rows, and 1 − θ·θ. */
export interface Pair {
  from: number;
  to: number;
  distance: number;
}

/** Float32 memberships sum to 1 only this nearly. */
const ROUNDING = 1e-6;

/** Each row's least membership, and the dimension of its greatest. */
function extremesOf({ theta, dimensions }: Embeddings, rows: ArrayLike<number>) {
  const least = new Float64Array(rows.length).fill(1);
  const leading = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const start = rows[at] * dimensions;
    for (let d = 0; d < dimensions; d++) {
      least[at] = Math.min(least[at], theta[start + d]);
      if (theta[start + d] > theta[start + leading[at]]) leading[at] = d;
    }
  }
  return { least, leading };
}

/**
 * The furthest two rows that share a set, exactly. Most pairs are ruled out unmeasured: with m the least
 * membership, θ_a·θ_b = m_a + m_b − D·m_a·m_b + Σ_d (θ_ad − m_a)(θ_bd − m_b), and no term of the sum is negative.
 */
export function mostDistantPair(embeddings: Embeddings, sets: ArrayLike<number>[]): Pair | null {
  const { theta, dimensions } = embeddings;
  let best = { from: 0, to: 0, distance: -Infinity };
  for (const rows of sets) {
    const { least, leading } = extremesOf(embeddings, rows);
    for (let a = 0; a < rows.length; a++) {
      const d = leading[a];
      const excess = theta[rows[a] * dimensions + d] - least[a];
      for (let b = a + 1; b < rows.length; b++) {
        const floor = least[a] + least[b] - dimensions * least[a] * least[b];
        const atMost = 1 - floor - excess * (theta[rows[b] * dimensions + d] - least[b]);
        if (atMost + ROUNDING < best.distance) continue;
        const apart = distance(embeddings, rows[a], rows[b]);
        if (apart > best.distance) best = { from: rows[a], to: rows[b], distance: apart };
      }
    }
  }
  return Number.isFinite(best.distance) ? best : null;
}

/** Each of `rows` paired with `to`, the furthest first. */
export const pairsWith = (embeddings: Embeddings, rows: ArrayLike<number>, to: number): Pair[] =>
  Array.from(rows, (from) => ({ from, to, distance: distance(embeddings, from, to) })).sort(
    (a, b) => b.distance - a.distance,
  );

import { derived } from '../common/derived.js';
import type { Embeddings } from '../model/embeddings.js';
import { distance } from '../model/novelty.js';
import { LEAST_ROW_VARIANCE, rowVariance } from '../model/variance.js';

/** Keeps the unit positive where all venues have one θ. */
const SMALLEST_UNIT = 1e-6;

/** The length of each θ, and the mean of their directions, weighted by salience. Kept for as long as θ is. */
const geometryOf = derived((theta: Float32Array) =>
  derived((salience: Float32Array) => {
    const dimensions = theta.length / salience.length;
    const total = salience.reduce((sum, value) => sum + value, 0);
    const meanDirection = new Float64Array(dimensions);
    const lengths = Float64Array.from(salience, (weight, row) => {
      let squares = 0;
      for (let d = 0; d < dimensions; d++) squares += theta[row * dimensions + d] ** 2;
      const length = Math.sqrt(squares);
      for (let d = 0; d < dimensions; d++)
        meanDirection[d] += (weight * theta[row * dimensions + d]) / (length * total);
      return length;
    });
    return { lengths, meanDirection };
  }),
);

/**
 * How far a team has come to a venue, whatever the venue's breadth: the mean of −ln cos(θ_i, θ_v) over the team's
 * venues, in units of the same for the average cited venue. It is exactly 0 for a team that stays in its only venue.
 * The cosine alone would not do, since a broad venue is near to all others.
 */
export function relativeDistance(embeddings: Embeddings, team: ArrayLike<number>, venue: number) {
  const { theta, salience, dimensions } = embeddings;
  const { lengths, meanDirection } = geometryOf(theta)(salience);
  let usual = 0;
  for (let d = 0; d < dimensions; d++) usual += meanDirection[d] * theta[venue * dimensions + d];
  const unit = team.length * Math.max(SMALLEST_UNIT, -Math.log(usual / lengths[venue]));
  let sum = 0;
  let variance = 0;
  let others = 0;
  for (let at = 0; at < team.length; at++) {
    const row = team[at];
    if (row === venue) continue;
    const cosine = (1 - distance(embeddings, row, venue)) / (lengths[row] * lengths[venue]);
    if (cosine < 1) sum -= Math.log(cosine);
    variance += rowVariance(embeddings, row);
    others++;
  }
  variance += others ** 2 * (rowVariance(embeddings, venue) + LEAST_ROW_VARIANCE);
  return { distance: sum / unit, variance: variance / unit ** 2 };
}

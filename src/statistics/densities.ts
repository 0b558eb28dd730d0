// Gaussian kernel densities of percentiles. Values are first shared between their two nearest knots, so that the
// smoothing costs the same however many there are.
import { Matrix } from 'ml-matrix';

const KNOT_SPACING = 0.5;
const KNOTS = 100 / KNOT_SPACING + 1;
/** Tied values have no spread, and the knots could not carry a narrower kernel. */
const LEAST_BANDWIDTH = 2;

/** Scott's rule. */
function bandwidthOf(values: Float64Array, dimensions: number): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / Math.max(1, values.length - 1));
  return Math.max(LEAST_BANDWIDTH, deviation * values.length ** (-1 / (dimensions + 4)));
}

/** What each knot adds to each point. Its mirror images in 0 and 100 keep the density from sagging at the ends. */
function kernels(points: number[], bandwidth: number): Matrix {
  const gaussian = (gap: number) =>
    Math.exp(-0.5 * (gap / bandwidth) ** 2) / (bandwidth * Math.sqrt(2 * Math.PI));
  return new Matrix(
    points.map((point) =>
      Array.from({ length: KNOTS }, (_, knot) => {
        const at = knot * KNOT_SPACING;
        return gaussian(point - at) + gaussian(point + at) + gaussian(point + at - 200);
      }),
    ),
  );
}

const knotBelow = (value: number) => Math.min(KNOTS - 2, Math.floor(value / KNOT_SPACING));
const shareOf = (value: number, knot: number) => 1 - Math.abs(value / KNOT_SPACING - knot);

/** The density of one or more percentiles at each of `points`. */
export function density(values: Float64Array, points: number[]): number[] {
  const masses = new Float64Array(KNOTS);
  for (const value of values) {
    const below = knotBelow(value);
    for (let knot = below; knot <= below + 1; knot++) masses[knot] += shareOf(value, knot) / values.length;
  }
  return kernels(points, bandwidthOf(values, 1)).mmul(Matrix.columnVector(masses)).to1DArray();
}

/** The density of one or more pairs of percentiles: a row for each of `points` as x, a column for each as y. */
export function jointDensity(xs: Float64Array, ys: Float64Array, points: number[]): number[][] {
  const masses = new Float64Array(KNOTS * KNOTS);
  for (let i = 0; i < xs.length; i++) {
    const left = knotBelow(xs[i]);
    const below = knotBelow(ys[i]);
    for (let x = left; x <= left + 1; x++) {
      for (let y = below; y <= below + 1; y++) masses[x * KNOTS + y] += shareOf(xs[i], x) * shareOf(ys[i], y);
    }
  }
  return kernels(points, bandwidthOf(xs, 2))
    .mmul(Matrix.from1DArray(KNOTS, KNOTS, masses))
    .mmul(kernels(points, bandwidthOf(ys, 2)).transpose())
    .div(xs.length)
    .to2DArray();
}

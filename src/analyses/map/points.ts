import { derived } from '../../common/derived.js';
import { thetaOf, type Embeddings } from '../../model/embeddings.js';
import { jointDensity } from '../../statistics/densities.js';
import { highest } from '../../statistics/leaders.js';
import type { MapLayout } from '../../measures/model.js';
import { nearestLandmarks } from './layout.js';

const LANDMARKS_CONSULTED = 5;
const STEEPNESS = 4;
/** Keeps a landmark's weight for its own θ finite. */
const TOUCHING = 1e-9;
/** Landmarks further than this from the likest one are ignored, or the mean could fall in the void between clusters. */
const REACH = 0.08;
const POINTS_IN_DENSITY = 1000;
/** `jointDensity` works on a square of this side. */
const DENSITY_SIDE = 100;

/** A row's place on the map: a weighted mean of the landmarks most like it. A landmark's θ gives its own place. */
function findPlace({ roots, xs, ys }: MapLayout, embeddings: Embeddings, row: number) {
  const { landmarks, distances } = nearestLandmarks(roots, thetaOf(embeddings, row), LANDMARKS_CONSULTED);
  const [likest] = landmarks;
  const weights = landmarks.map((landmark, at) =>
    Math.hypot(xs[landmark] - xs[likest], ys[landmark] - ys[likest]) > REACH
      ? 0
      : (distances[at] + TOUCHING) ** -STEEPNESS,
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const along = (axis: Float32Array) =>
    landmarks.reduce((sum, landmark, at) => sum + (weights[at] / total) * axis[landmark], 0);
  return { x: along(xs), y: along(ys) };
}

/** By year and row, each x and then y. A year's thousand points are asked for again with every paper and career. */
const keptPlaces = derived<MapLayout, Map<number, Float64Array>>(() => new Map());

export function place(layout: MapLayout, embeddings: Embeddings, row: number) {
  const { year, salience } = embeddings;
  const places = keptPlaces(layout).get(year) ?? new Float64Array(2 * salience.length).fill(NaN);
  keptPlaces(layout).set(year, places);
  if (Number.isNaN(places[2 * row])) {
    const { x, y } = findPlace(layout, embeddings, row);
    places.set([x, y], 2 * row);
  }
  return { x: places[2 * row], y: places[2 * row + 1] };
}

/** The kernel density of the year's most salient rows, at the centres of a grid over the unit square. */
export function densityOf(layout: MapLayout, embeddings: Embeddings, bins: number) {
  const places = highest(embeddings.salience, POINTS_IN_DENSITY).map((row) => place(layout, embeddings, row));
  const centres = Array.from({ length: bins }, (_, bin) => (bin + 0.5) / bins);
  const grid = jointDensity(
    Float64Array.from(places, ({ x }) => DENSITY_SIDE * x),
    Float64Array.from(places, ({ y }) => DENSITY_SIDE * y),
    centres.map((centre) => DENSITY_SIDE * centre),
  );
  return grid.flatMap((line, i) =>
    line.map((density, j) => ({ x: centres[i], y: centres[j], density: density * DENSITY_SIDE ** 2 })),
  );
}

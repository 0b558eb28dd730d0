import { thetaOf, type Embeddings } from '../../model/embeddings.js';
import { nearestLandmarks, type MapLayout } from './layout.js';

const LANDMARKS_CONSULTED = 4;
/** Steep weights keep a point by its nearest landmark, and out of the empty space between clusters. */
const STEEPNESS = 6;
/** Keeps a landmark's weight for its own θ finite. */
const TOUCHING = 1e-9;

/** A row's place on the map: a weighted mean of the landmarks most like it. A landmark's θ gives its own place. */
export function place({ roots, xs, ys }: MapLayout, embeddings: Embeddings, row: number) {
  const { landmarks, distances } = nearestLandmarks(roots, thetaOf(embeddings, row), LANDMARKS_CONSULTED);
  const weights = distances.map((distance) => (distance + TOUCHING) ** -STEEPNESS);
  const total = weights.reduce((sum, weight) => sum + weight);
  const along = (axis: Float32Array) =>
    landmarks.reduce((sum, landmark, at) => sum + (weights[at] / total) * axis[landmark], 0);
  return { x: along(xs), y: along(ys) };
}

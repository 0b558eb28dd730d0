import { setImmediate } from 'node:timers/promises';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { UMAP } from 'umap-js';
import { seededRandom } from '../../common/random.js';
import type { MapLayout } from '../../measures/model.js';
import { embeddingsOf, thetaOf, type HypergraphModel } from '../../model/embeddings.js';
import { highest } from '../../statistics/leaders.js';

const MOST_LANDMARKS = 1000;
const NEIGHBOURS = 12;
const EPOCHS = 120;
/** UMAP needs more points than neighbours, and has little to say about so few. */
const FEWEST_FOR_UMAP = 50;
const START_SPAN = 20;
const RANDOM_TRACE = 0.01;
const MARGIN = 0.05;

/** The landmarks most like a θ, with their Hellinger distances from it. It prunes by the exact limit, which `Leaders` lacks. */
export function nearestLandmarks(roots: Float32Array, theta: Float32Array, count: number) {
  const dimensions = theta.length;
  const own = theta.map(Math.sqrt);
  // Most landmarks are ruled out by the largest membership alone.
  const largest = own.indexOf(Math.max(...own));
  const nearest: { landmark: number; squares: number }[] = [];
  let limit = Infinity;
  for (let landmark = 0, from = 0; from < roots.length; landmark++, from += dimensions) {
    const firstGap = own[largest] - roots[from + largest];
    if (firstGap * firstGap >= limit) continue;
    let squares = 0;
    for (let d = 0; d < dimensions && squares < limit; d++) {
      const gap = own[d] - roots[from + d];
      squares += gap * gap;
    }
    if (squares >= limit) continue;
    nearest.splice(nearest.findLastIndex((other) => other.squares <= squares) + 1, 0, { landmark, squares });
    if (nearest.length > count) nearest.pop();
    if (nearest.length === count) limit = nearest[count - 1].squares;
  }
  return {
    landmarks: nearest.map(({ landmark }) => landmark),
    distances: nearest.map(({ squares }) => Math.sqrt(squares / 2)),
  };
}

/** The points along their two main axes of variation. */
function principalComponents(points: number[][]): number[][] {
  const centred = new Matrix(points).center('column');
  const options = { assumeSymmetric: true };
  const axes = new EigenvalueDecomposition(centred.transpose().mmul(centred), options).eigenvectorMatrix;
  return centred.mmul(axes.subMatrixColumn([axes.columns - 1, axes.columns - 2])).to2DArray();
}

async function byUmap(thetas: Float32Array[], roots: Float32Array, seed: number): Promise<number[][]> {
  const nearest = thetas.map((theta) => nearestLandmarks(roots, theta, NEIGHBOURS));
  const random = seededRandom(seed, 'map');
  const umap = new UMAP({ nNeighbors: NEIGHBOURS, nEpochs: EPOCHS, minDist: 0.4, random });
  umap.setPrecomputedKNN(
    nearest.map(({ landmarks }) => landmarks),
    nearest.map(({ distances }) => distances),
  );
  const points = thetas.map((theta) => Array.from(theta, Math.sqrt));
  umap.initializeFit(points);
  // From its own random start, UMAP tears clusters apart in so few epochs. A trace of it stays, to part twins.
  const places = umap.getEmbedding();
  const { xs, ys } = fitToSquare(principalComponents(points));
  for (const [at, place] of places.entries()) {
    place[0] = START_SPAN * xs[at] + RANDOM_TRACE * place[0];
    place[1] = START_SPAN * ys[at] + RANDOM_TRACE * place[1];
  }
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    umap.step();
    // The processes that calibrate meanwhile need their next tasks.
    await setImmediate();
  }
  return places;
}

/** The dimensions stand on a circle, and each pulls by its membership. */
function onCircle(theta: Float32Array): number[] {
  const step = (2 * Math.PI) / theta.length;
  return [Math.cos, Math.sin].map((along) =>
    theta.reduce((sum, share, d) => sum + share * along(step * d), 0),
  );
}

/** Centres the points in the unit square, with one scale for both axes. */
function fitToSquare(points: number[][]): Pick<MapLayout, 'xs' | 'ys'> {
  const axes = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return { values, least: Math.min(...values), most: Math.max(...values) };
  });
  const span = Math.max(...axes.map(({ least, most }) => most - least)) || 1;
  const [xs, ys] = axes.map(({ values, least, most }) =>
    Float32Array.from(values, (value) => 0.5 + ((1 - 2 * MARGIN) * (value - (least + most) / 2)) / span),
  );
  return { xs, ys };
}

export async function layOutMap(model: HypergraphModel, seed: number): Promise<MapLayout> {
  const newest = embeddingsOf(model, model.years.at(-1)?.year ?? 0);
  const thetas = newest ? highest(newest.salience, MOST_LANDMARKS).map((row) => thetaOf(newest, row)) : [];
  const roots = Float32Array.from(thetas.flatMap((theta) => Array.from(theta, Math.sqrt)));
  const points = thetas.length < FEWEST_FOR_UMAP ? thetas.map(onCircle) : await byUmap(thetas, roots, seed);
  return { roots, ...fitToSquare(points) };
}

import jStat from 'jstat';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Design } from './design.js';
import { dot } from './fits.js';
import { meanInterval, type Interval } from './intervals.js';
import { sigmoid } from './logistic.js';

/** Newton's method settles in under ten steps. Where the outcomes are told apart perfectly, it never does. */
const MOST_STEPS = 25;
/** The error that is left after a step is about the square of that step. */
const SETTLED = 1e-5;

export interface Estimate extends Interval {
  coefficient: number;
  standardError: number;
  pValue: number;
}

/** The rows of each cluster: cluster i has `items[offsets[i] … offsets[i + 1])`. */
interface Clusters {
  offsets: Int32Array;
  items: Int32Array;
}

/** Each group's own log odds, with those of all counted once. From zeros, small groups overshoot and take more steps. */
function startingWeights({ factors, width }: Design, outcomes: Uint8Array): Float64Array {
  const logOdds = (hits: number, count: number) => Math.log((hits + 0.5) / (count - hits + 0.5));
  const hitCount = outcomes.reduce((sum, outcome) => sum + outcome, 0);
  const weights = new Float64Array(width);
  let column = 0;
  for (const { groups, count } of factors) {
    const [hits, sizes] = [new Int32Array(count), new Int32Array(count)];
    for (let row = 0; row < outcomes.length; row++) {
      hits[groups[row]] += outcomes[row];
      sizes[groups[row]]++;
    }
    const counted = column > 0 ? logOdds(hitCount, outcomes.length) : 0;
    sizes.forEach((size, group) => (weights[column++] = logOdds(hits[group], size) - counted));
  }
  return weights;
}

function derivativesAt(design: Design, outcomes: Uint8Array, weights: Float64Array) {
  const slopes = new Float64Array(design.width);
  const curvatures = new Float64Array(design.width ** 2);
  for (let row = 0; row < outcomes.length; row++) {
    const probability = sigmoid(design.load(row, weights));
    design.addRow(slopes, outcomes[row] - probability);
    design.addSquare(curvatures, probability * (1 - probability));
  }
  return { slopes, curvatures };
}

function maximiseLikelihood(design: Design, outcomes: Uint8Array, kept: number[]) {
  const weights = startingWeights(design, outcomes);
  for (let step = 0; step < MOST_STEPS; step++) {
    const { slopes, curvatures } = derivativesAt(design, outcomes, weights);
    const information = new CholeskyDecomposition(design.matrixOf(curvatures, kept));
    if (!information.isPositiveDefinite()) return null;
    const changes = information.solve(Matrix.columnVector(kept.map((column) => slopes[column]))).to1DArray();
    kept.forEach((column, at) => (weights[column] += changes[at]));
    if (changes.every((change) => Math.abs(change) < SETTLED)) return { weights, information };
  }
  return null;
}

/**
 * Logistic regression on the columns `kept`, with cluster-robust errors. It gives an estimate for each kept variable,
 * or null where the likelihood has no maximum. Variances have the usual small-sample factor, G/(G − 1) · (N − 1)/(N − K),
 * and tests have G − 1 degrees of freedom.
 */
export function clusteredLogit(
  design: Design,
  kept: number[],
  outcomes: Uint8Array,
  { offsets, items }: Clusters,
): Estimate[] | null {
  const fit = maximiseLikelihood(design, outcomes, kept);
  if (!fit) return null;
  const { weights, information } = fit;
  const inverse = information.solve(Matrix.eye(kept.length));
  const variables = kept.filter((column) => column >= design.firstVariable);
  const influences = variables.map((variable) => {
    const influence = new Float64Array(design.width);
    inverse.getRow(kept.indexOf(variable)).forEach((value, at) => (influence[kept[at]] = value));
    return influence;
  });

  const clusterCount = offsets.length - 1;
  const [scores, variances] = [new Float64Array(design.width), new Float64Array(variables.length)];
  for (let cluster = 0; cluster < clusterCount; cluster++) {
    scores.fill(0);
    for (let at = offsets[cluster]; at < offsets[cluster + 1]; at++) {
      design.addRow(scores, outcomes[items[at]] - sigmoid(design.load(items[at], weights)));
    }
    influences.forEach((influence, at) => (variances[at] += dot(influence, scores) ** 2));
  }
  const degrees = clusterCount - 1;
  const correction = ((clusterCount / degrees) * (outcomes.length - 1)) / (outcomes.length - kept.length);
  return variables.map((variable, at) => {
    const [coefficient, standardError] = [weights[variable], Math.sqrt(correction * variances[at])];
    return {
      coefficient,
      standardError,
      pValue: jStat.ibeta(degrees / (degrees + (coefficient / standardError) ** 2), degrees / 2, 1 / 2),
      ...meanInterval(coefficient, standardError, clusterCount),
    };
  });
}

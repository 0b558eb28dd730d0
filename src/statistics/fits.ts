import { CholeskyDecomposition, Matrix, SingularValueDecomposition } from 'ml-matrix';
import type { Random } from '../common/random.js';
import { NO_INTERVAL, type Interval } from './intervals.js';
import { quantileOfSorted } from './ranks.js';

const AXES = ['x', 'y', 'z'];
const RESAMPLES = 1000;
/** A band from only those resamples that happened to determine a fit would be too narrow. */
const LEAST_USABLE_RESAMPLES = 950;

/** A product of powers of the axes: [2, 0] is x², and [1, 1] is x·y. */
export type Powers = number[];

export const termName = (powers: Powers): string =>
  powers
    .flatMap((power, axis) => (power === 0 ? [] : AXES[axis] + (power > 1 ? `^${power}` : '')))
    .join('*') || '1';

/** A row of a design matrix. */
export const termsAt = (terms: Powers[], point: number[]): number[] =>
  terms.map((powers) => powers.reduce((product, power, axis) => product * point[axis] ** power, 1));

export const predict = (coefficients: number[], row: number[]): number =>
  coefficients.reduce((sum, coefficient, term) => sum + coefficient * row[term], 0);

/** The least-squares solution, or null where the rows do not determine one. */
export function solve(rows: number[][], targets: number[]): number[] | null {
  if (rows.length === 0 || rows.length < rows[0].length) return null;
  const decomposition = new SingularValueDecomposition(rows);
  if (!(decomposition.condition < 1e10)) return null;
  return decomposition.solve(Matrix.columnVector(targets)).to1DArray();
}

/** Successes in some trials, at one row of a design matrix. */
export interface Trials {
  row: number;
  successes: number;
  trials: number;
}

/** Fits rates, each weighted by its trials, which is the same as fitting every single trial. */
export function fitRates(design: number[][], outcomes: Trials[]): number[] | null {
  const trials = new Float64Array(design.length);
  const successes = new Float64Array(design.length);
  for (const outcome of outcomes) {
    trials[outcome.row] += outcome.trials;
    successes[outcome.row] += outcome.successes;
  }
  const rows = [...design.keys()].filter((row) => trials[row] > 0);
  return solve(
    rows.map((row) => design[row].map((value) => value * Math.sqrt(trials[row]))),
    rows.map((row) => successes[row] / Math.sqrt(trials[row])),
  );
}

/**
 * `fitRates` on outcomes that are drawn again with replacement. It runs a thousand times for a curve, so it solves the
 * normal equations, which are several times cheaper and exact enough for a few terms.
 */
function fitResample(design: number[][], outcomes: Trials[], random: Random): number[] | null {
  const [trials, successes] = [new Float64Array(design.length), new Float64Array(design.length)];
  for (let draw = 0; draw < outcomes.length; draw++) {
    const outcome = outcomes[Math.floor(random() * outcomes.length)];
    trials[outcome.row] += outcome.trials;
    successes[outcome.row] += outcome.successes;
  }
  const width = design[0].length;
  if (trials.reduce((held, count) => held + Math.sign(count), 0) < width) return null;
  const sumOverRows = (weights: Float64Array, i: number, j?: number) => {
    let sum = 0;
    for (let row = 0; row < design.length; row++)
      sum += weights[row] * (design[row][i] * (j === undefined ? 1 : design[row][j]));
    return sum;
  };
  const terms = [...design[0].keys()];
  const squares = new CholeskyDecomposition(terms.map((i) => terms.map((j) => sumOverRows(trials, i, j))));
  if (!squares.isPositiveDefinite()) return null;
  return squares.solve(Matrix.columnVector(terms.map((i) => sumOverRows(successes, i)))).to1DArray();
}

/** For each row, the middle 95% of the fits to outcomes that are drawn again with replacement. */
export function bootstrapBand(design: number[][], outcomes: Trials[], random: Random): Interval[] {
  const rates = new Set(outcomes.map(({ successes, trials }) => successes / trials));
  const fits: number[][] = [];
  // Equal rates, as where there is no success at all, would give a band of no width.
  for (let round = 0; rates.size > 1 && round < RESAMPLES; round++) {
    const fit = fitResample(design, outcomes, random);
    if (fit) fits.push(fit);
  }
  return design.map((row) => {
    if (fits.length < LEAST_USABLE_RESAMPLES) return NO_INTERVAL;
    const sorted = new Float64Array(fits.map((fit) => predict(fit, row))).sort();
    return { low: quantileOfSorted(sorted, 0.025), high: quantileOfSorted(sorted, 0.975) };
  });
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

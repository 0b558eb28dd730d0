import jStat from 'jstat';
import { dot, predict, solve } from './fits.js';

/** Less than this share of a variable's variation, left within groups, is rounding error. */
const NEGLIGIBLE = 1e-12;

function lessGroupMeans(values: Float64Array, groups: Int32Array, groupCount: number): Float64Array {
  const sums = new Float64Array(groupCount);
  const counts = new Int32Array(groupCount);
  for (let i = 0; i < values.length; i++) {
    sums[groups[i]] += values[i];
    counts[groups[i]]++;
  }
  const residuals = values.map((value, i) => value - sums[groups[i]] / counts[groups[i]]);
  return dot(residuals, residuals) < NEGLIGIBLE * dot(values, values) ? residuals.fill(0) : residuals;
}

/**
 * Tests whether `predictors` add to a least-squares regression of `outcome` on one indicator for each group. Taking
 * out the groups' means stands in for the indicators (Frisch–Waugh). Figures are NaN where they are not determined.
 */
export function fTest(outcome: Float64Array, predictors: Float64Array[], groupKeys: Int32Array) {
  const groupOfKey = new Map([...new Set(groupKeys)].map((key, group) => [key, group]));
  const groups = groupKeys.map((key) => groupOfKey.get(key) ?? 0);
  const groupCount = groupOfKey.size;
  const addedDegrees = predictors.length;
  const residualDegrees = Math.max(0, outcome.length - groupCount - addedDegrees);

  const centred = lessGroupMeans(outcome, new Int32Array(outcome.length), 1);
  const y = lessGroupMeans(outcome, groups, groupCount);
  const xs = predictors.map((predictor) => lessGroupMeans(predictor, groups, groupCount));
  const products = xs.map((x) => dot(x, y));
  const gram = xs.map((a) => xs.map((b) => dot(a, b)));
  const coefficients = residualDegrees > 0 ? solve(gram, products) : null;

  const total = dot(centred, centred);
  const within = dot(y, y);
  const explained = coefficients ? Math.min(within, predict(coefficients, products)) : NaN;
  const f = explained / addedDegrees / ((within - explained) / residualDegrees);
  return {
    f,
    // The upper tail itself, since one less the distribution function would round a small p to 0.
    pValue: Number.isNaN(f)
      ? NaN
      : jStat.ibeta(1 - explained / within, residualDegrees / 2, addedDegrees / 2),
    addedDegrees,
    residualDegrees,
    groupCount,
    groupRSquared: 1 - within / total,
    fullRSquared: 1 - (within - explained) / total,
    coefficients,
  };
}

import { wholeYears } from '../../measures/cohorts.js';
import { rankInGroups } from '../../statistics/group-ranks.js';
import type { JudgedPapers } from './lift.js';

/** Percentiles within each year of the set, less their mean of 50. NaN where there is no value. */
export function centredRanks({ years }: JudgedPapers, values: ArrayLike<number>): Float32Array {
  const ranks = new Float32Array(values);
  for (const year of years) {
    const { percentiles } = rankInGroups(ranks.subarray(year.start, year.end), wholeYears(year), 1);
    ranks.set(percentiles, year.start);
  }
  return ranks.map((rank) => rank - 50);
}

/** Pearson's correlation over the papers that have both ranks, with each year's means taken out. */
export function correlate({ years }: JudgedPapers, xs: Float32Array, ys: Float32Array): number | null {
  let [xx, yy, xy] = [0, 0, 0];
  for (const { start, end } of years) {
    let [count, xSum, ySum] = [0, 0, 0];
    for (let at = start; at < end; at++) {
      if (Number.isNaN(xs[at] + ys[at])) continue;
      count++;
      xSum += xs[at];
      ySum += ys[at];
      xx += xs[at] * xs[at];
      yy += ys[at] * ys[at];
      xy += xs[at] * ys[at];
    }
    if (count === 0) continue;
    xx -= (xSum * xSum) / count;
    yy -= (ySum * ySum) / count;
    xy -= (xSum * ySum) / count;
  }
  return Math.min(xx, yy) > 1e-6 ? xy / Math.sqrt(xx * yy) : null;
}

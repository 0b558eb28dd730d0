import { quickselect, sampleCorrelation } from 'simple-statistics';
import { SMALLEST_COHORT } from '../common/smallest-cohort.js';
import { lowerBound } from '../common/lower-bound.js';

/** A size with this many papers is ranked by itself. A rarer one borrows from its neighbours. */
const COMMON_SIZE = 50;

/** How many values of an ascending array are below `value`, counting equal ones as half. */
function midrankIn(sorted: ArrayLike<number>, value: number): number {
  const below = lowerBound(sorted, value);
  if (sorted[below] !== value) return below;
  let notAbove = below + 1;
  for (let end = sorted[notAbove] === value ? sorted.length : notAbove; notAbove < end;) {
    const middle = (notAbove + end) >>> 1;
    if (sorted[middle] <= value) notAbove = middle + 1;
    else end = middle;
  }
  return (below + notAbove) / 2;
}

/** 100 · (midrank − 0.5) / n for a member of `sorted`; for any other value, the share below it. */
export const percentileIn = (sorted: ArrayLike<number>, value: number): number =>
  (100 * midrankIn(sorted, value)) / sorted.length;

/** A percentile is a whole number of half ranks, so the digits that single precision dropped can be restored. */
export const exactPercentile = (stored: number, cohortSize: number): number =>
  (50 * Math.round((stored * cohortSize) / 50)) / cohortSize;

/** The percentile of each value among all of them. Ties share one. */
export function percentiles(values: ArrayLike<number>): Float64Array {
  const result = new Float64Array(values);
  const sorted = result.toSorted();
  for (let i = 0; i < result.length; i++) result[i] = percentileIn(sorted, result[i]);
  return result;
}

/** The quantile of an ascending array, by linear interpolation. */
export function quantileOfSorted(sorted: ArrayLike<number>, share: number): number {
  const at = share * (sorted.length - 1);
  const low = sorted[Math.floor(at)];
  return low + (at % 1) * (sorted[Math.ceil(at)] - low);
}

/** Pearson's correlation. NaN for under two values, or where one side is constant. */
export const pearson = (xs: ArrayLike<number>, ys: ArrayLike<number>): number =>
  xs.length < 2 ? NaN : sampleCorrelation(Array.from(xs), Array.from(ys));

/** Spearman's rank correlation. NaN where `pearson` is. */
export const spearman = (xs: ArrayLike<number>, ys: ArrayLike<number>): number =>
  pearson(percentiles(xs), percentiles(ys));

interface SizeGroup {
  size: number;
  sorted: Float64Array;
}

/**
 * Gives the scores, ascending, that a score of some size is ranked among: those of its size. A rare size borrows
 * from the nearest sizes, after the trend of score with size has been removed from them.
 */
export function peersBySize(
  scores: ArrayLike<number>,
  sizes: ArrayLike<number>,
): (size: number) => Float64Array {
  const scoresOfSize = new Map<number, number[]>();
  for (let i = 0; i < scores.length; i++) {
    const group = scoresOfSize.get(sizes[i]);
    if (group) group.push(scores[i]);
    else scoresOfSize.set(sizes[i], [scores[i]]);
  }
  const groups = [...scoresOfSize]
    .map(([size, group]) => ({ size, sorted: new Float64Array(group).sort() }))
    .sort((a, b) => a.size - b.size);
  const peersOfSize = new Map<number, Float64Array>();
  return (size) => {
    let peers = peersOfSize.get(size);
    if (!peers) peersOfSize.set(size, (peers = peersAt(size, groups)));
    return peers;
  };
}

/** The scores that stand for `size`, ascending: its own, and its neighbours' moved along the trend. */
function peersAt(size: number, groups: SizeGroup[]): Float64Array {
  const own = groups.find((group) => group.size === size);
  if (own && own.sorted.length >= COMMON_SIZE) return own.sorted;
  // Scores that are 0 by definition, for a single venue, have no spread to lend or borrow.
  const isZero = ({ size, sorted }: SizeGroup) => size === 1 && sorted[0] === 0 && sorted.at(-1) === 0;
  if (own && isZero(own) && own.sorted.length >= SMALLEST_COHORT) return own.sorted;
  const lenders = groups.filter((group) => group === own || !isZero(group));
  const areEnough = lenders.reduce((sum, { sorted }) => sum + sorted.length, 0) >= SMALLEST_COHORT;
  const near = nearestGroups(size, areEnough ? lenders : groups);
  const slope = trend(near);
  const moved = near.flatMap((group) =>
    Array.from(group.sorted, (score) => score + slope * (size - group.size)),
  );
  return new Float64Array(moved).sort();
}

/** Of groups in order of size, the closest that together hold enough papers. A large one lends an even sample. */
function nearestGroups(size: number, groups: SizeGroup[]): SizeGroup[] {
  const gap = (group: SizeGroup) => Math.abs(group.size - size);
  const larger = groups.filter((group) => group.size < size).length;
  const candidates = groups.slice(Math.max(0, larger - COMMON_SIZE), larger + COMMON_SIZE + 1);
  const near: SizeGroup[] = [];
  let count = 0;
  for (const group of candidates.sort((a, b) => gap(a) - gap(b) || a.size - b.size)) {
    if (count >= COMMON_SIZE && gap(group) > gap(near[near.length - 1])) break;
    const length = Math.min(group.sorted.length, COMMON_SIZE);
    const step = group.sorted.length / length;
    const sorted = Float64Array.from({ length }, (_, i) => group.sorted[Math.floor((i + 0.5) * step)]);
    near.push({ size: group.size, sorted });
    count += length;
  }
  return near;
}

/** The slope at which as many pairs of papers rise with size as fall (Theil–Sen), so outliers do not tilt it. */
function trend(groups: SizeGroup[]): number {
  const slopes: number[] = [];
  for (const [index, first] of groups.entries()) {
    for (const second of groups.slice(index + 1)) {
      for (const a of first.sorted) {
        for (const b of second.sorted) slopes.push((b - a) / (second.size - first.size));
      }
    }
  }
  if (slopes.length === 0) return 0;
  quickselect(slopes, slopes.length >> 1);
  return slopes[slopes.length >> 1];
}

import { SMALLEST_COHORT } from '../common/smallest-cohort.js';

const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/** The positions of the values that are not NaN, from the lowest up. A radix sort, as a comparator is ten times slower. */
function ascendingOrder(values: Float32Array): Int32Array {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const keys = new Int32Array(values.length);
  let order = new Int32Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) {
    if (Number.isNaN(values[at])) continue;
    // With these bits flipped, floats sort as unsigned integers do.
    keys[at] = bits[at] ^ ((bits[at] >> 31) | (1 << 31));
    order[count++] = at;
  }
  let spare = new Int32Array(count);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Int32Array(DIGIT_MASK + 2);
    for (let at = 0; at < count; at++) starts[((keys[order[at]] >>> shift) & DIGIT_MASK) + 1]++;
    for (let digit = 0; digit < DIGIT_MASK; digit++) starts[digit + 1] += starts[digit];
    for (let at = 0; at < count; at++) spare[starts[(keys[order[at]] >>> shift) & DIGIT_MASK]++] = order[at];
    [order, spare] = [spare, order];
  }
  return order;
}

/** Which of `count` groups each value is in. */
export interface Grouping {
  groups: Int32Array;
  count: number;
}

/** Both are NaN for a missing value, and in a group that is too small to rank. */
export interface GroupRanks {
  /** 100 · (midrank − 0.5) / n. */
  percentiles: Float32Array;
  /**
   * The percentage of the group's other values that are strictly lower. It exceeds p exactly when the value exceeds
   * the group's interpolated p-th percentile, so one column tells the hits for every p.
   */
  percentsBeaten: Float32Array;
}

export function rankInGroups(
  values: Float32Array,
  { groups, count }: Grouping,
  smallestGroup = SMALLEST_COHORT,
): GroupRanks {
  const order = ascendingOrder(values);
  const [sizes, lower, tied] = [new Int32Array(count), new Int32Array(count), new Int32Array(count)];
  for (let at = 0; at < order.length; at++) sizes[groups[order[at]]]++;
  const percentiles = new Float32Array(values.length).fill(NaN);
  const percentsBeaten = percentiles.slice();
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && values[order[end]] === values[order[start]]) tied[groups[order[end++]]]++;
    for (let at = start; at < end; at++) {
      const group = groups[order[at]];
      if (sizes[group] < smallestGroup) continue;
      percentiles[order[at]] = (100 * (lower[group] + tied[group] / 2)) / sizes[group];
      percentsBeaten[order[at]] = (100 * lower[group]) / (sizes[group] - 1);
    }
    for (let at = start; at < end; at++) {
      lower[groups[order[at]]]++;
      tied[groups[order[at]]] = 0;
    }
  }
  return { percentiles, percentsBeaten };
}

/** Splits each group into bands of neighbouring sizes, each of at least `least` values if the group has that many. */
export function splitBySize(sizes: Float32Array, { groups, count }: Grouping, least: number): Grouping {
  const order = ascendingOrder(sizes);
  const remaining = new Int32Array(count);
  for (let at = 0; at < order.length; at++) remaining[groups[order[at]]]++;
  const [held, lastSize] = [new Int32Array(count), new Float32Array(count)];
  const openBand = remaining.map((_, group) => group);
  const bands = { groups: new Int32Array(sizes.length), count };
  for (let at = 0; at < order.length; at++) {
    const size = sizes[order[at]];
    const group = groups[order[at]];
    if (size !== lastSize[group] && held[group] >= least && remaining[group] >= least) {
      openBand[group] = bands.count++;
      held[group] = 0;
    }
    bands.groups[order[at]] = openBand[group];
    lastSize[group] = size;
    held[group]++;
    remaining[group]--;
  }
  return bands;
}

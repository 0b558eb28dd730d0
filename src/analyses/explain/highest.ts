import { Leaders } from '../../statistics/leaders.js';

/** The positions of the `count` highest values, the highest first. Ties keep their order, and NaN is passed over. */
export function highest(values: ArrayLike<number>, count: number): number[] {
  const leaders = new Leaders(count);
  for (let at = 0; at < values.length; at++) if (values[at] > leaders.floor) leaders.offer(at, values[at]);
  return leaders.items();
}

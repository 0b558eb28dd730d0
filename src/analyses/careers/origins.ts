import { highest } from '../../statistics/leaders.js';

/** The places that most arrivals came from, given the distinct places of each. */
export function commonestOrigins(
  origins: Iterable<Iterable<number>>,
  count: number,
): { place: number; authorCount: number }[] {
  const counts = new Map<number, number>();
  for (const places of origins) for (const place of places) counts.set(place, (counts.get(place) ?? 0) + 1);
  const [places, authorCounts] = [[...counts.keys()], [...counts.values()]];
  return highest(authorCounts, count).map((at) => ({ place: places[at], authorCount: authorCounts[at] }));
}

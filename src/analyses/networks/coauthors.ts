import { highest } from '../../statistics/leaders.js';

export interface Coauthorship {
  coauthor: number;
  /** The papers that they share, ascending. */
  papers: Int32Array;
}

/** Those who share most of an author's `papers`, whose authors are `teams`. Among equals, the earliest comes first. */
export function closestCoauthors(
  author: number,
  papers: Int32Array,
  teams: Int32Array[],
  count: number,
): Coauthorship[] {
  const sharedCounts = new Map<number, number>();
  for (const team of teams)
    for (const other of team) sharedCounts.set(other, (sharedCounts.get(other) ?? 0) + 1);
  sharedCounts.delete(author);
  const others = [...sharedCounts.keys()];
  const shared = new Map(
    highest([...sharedCounts.values()], count).map((at) => [others[at], [] as number[]]),
  );
  teams.forEach((team, at) => team.forEach((other) => shared.get(other)?.push(papers[at])));
  return Array.from(shared, ([coauthor, own]) => ({ coauthor, papers: Int32Array.from(own) }));
}

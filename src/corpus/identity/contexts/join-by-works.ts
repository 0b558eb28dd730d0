import { listAt, listCount, NONE } from '../../columns/lists.js';
import { Polls } from '../titles/poll.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { shortens, titleOf } from '../titles/title.js';
import type { CitedUnder } from './cited-under.js';
import { MAY_BE_INITIALS } from './join-slips.js';

/** The share of the shorter name's words that the other has too: whole, shortened or as an acronym. */
function likeness(one: string, other: string): number {
  const [fewer, more] = [one, other]
    .map((text) => titleOf(NONE, text).words)
    .sort((a, b) => a.length - b.length);
  const matched = fewer.filter((word) => {
    const spelt =
      word.length > 2
        ? more
            .map((its) => its[0])
            .join('')
            .indexOf(word)
        : -1;
    const at = spelt >= 0 ? spelt : more.findIndex((its) => shortens(word, its) || shortens(its, word));
    return at >= 0 && more.splice(at, spelt >= 0 ? word.length : 1);
  });
  return matched.length / Math.max(1, fewer.length);
}

/** Joins a name to the one under which the same works are cited, or under which they appeared. */
export function joinByWorks(groups: TitleGroups, { soleCounts, disputed }: CitedUnder): void {
  const groupsOf = (work: number) =>
    new Set(Array.from(listAt(disputed, work), (name) => groups.groupOf(name)));
  const workCounts = new Int32Array(groups.texts.length);
  soleCounts.forEach((count, name) => (workCounts[groups.groupOf(name)] += count));
  for (let work = 0; work < listCount(disputed); work++)
    for (const group of groupsOf(work)) workCounts[group]++;
  const pairOf = (one: number, other: number) =>
    Math.min(one, other) * workCounts.length + Math.max(one, other);
  const doubtOf = new Map(
    groups.doubts.map(({ first, second, reason }) => [
      pairOf(groups.groupOf(first), groups.groupOf(second)),
      reason,
    ]),
  );

  const isLarger = (a: number, b: number) =>
    (workCounts[a] - workCounts[b] || groups.totalOf(a) - groups.totalOf(b) || b - a) > 0;
  const partners = new Polls<number, number>();
  for (let work = 0; work < listCount(disputed); work++) {
    const all = groupsOf(work);
    for (const one of all) for (const other of all) if (isLarger(other, one)) partners.add(one, other);
  }
  for (const [group, { votes, total }] of [...partners].sort((a, b) => a[0] - b[0])) {
    const [partner, shared] = [...votes].reduce((best, vote) =>
      vote[1] > best[1] || (vote[1] === best[1] && isLarger(vote[0], best[0])) ? vote : best,
    );
    const [share, alike] = [shared / workCounts[group], likeness(groups.texts[group], groups.texts[partner])];
    // One wrong DOI must not join two journals, nor a preprint its server to a journal.
    const isSure =
      alike >= 0.75
        ? share >= 0.5 || (shared >= 3 && share >= 0.1)
        : shared >= 3 && share >= (shared >= 8 ? 0.3 : 0.5);
    // Where the names fit, a few works settle it. A cut name may stand for several titles, so it needs more.
    const doubt = doubtOf.get(pairOf(group, partner));
    const confirmsName = shared >= 2 && doubt !== undefined && (share >= 0.1 || doubt === MAY_BE_INITIALS);
    if (
      (isSure || confirmsName) &&
      2 * shared >= total &&
      groups.join(group, partner, 'the same works are cited under both')
    )
      continue;
    if (shared >= 2 && share >= 0.05)
      groups.doubts.push({ first: group, second: partner, reason: 'some works are cited under both' });
  }
}

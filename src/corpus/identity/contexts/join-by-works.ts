import type { GivenContexts } from '../../given-papers.js';
import { NONE } from '../../columns/lists.js';
import { Tallies } from '../titles/tally.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { shortens, titleOf } from '../titles/title.js';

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
export function joinByWorks(
  groups: TitleGroups,
  { ofPaper: { items }, works, venues }: GivenContexts,
  nameOfMention: Int32Array,
): void {
  const paperCount = venues.offsets.length - 1;
  const groupOfMention = nameOfMention.map((name) => (name === NONE ? NONE : groups.groupOf(name)));
  let lowest = 0;
  for (let at = 0; at < works.length; at++) if (works[at] < lowest) lowest = works[at];
  const groupOfWork = new Int32Array(paperCount - lowest).fill(NONE);
  const workCounts = new Int32Array(groups.texts.length);
  const disputed = new Map<number, number[]>();
  const see = (work: number, group: number) => {
    const first = groupOfWork[work - lowest];
    if (group === NONE || group === first) return;
    if (first === NONE) groupOfWork[work - lowest] = group;
    else {
      const all = disputed.get(work) ?? [first];
      if (all.includes(group) || all.length > 20) return;
      disputed.set(work, [...all, group]);
    }
    workCounts[group]++;
  };
  for (let paper = 0; paper < paperCount; paper++) {
    for (let at = venues.offsets[paper]; at < venues.offsets[paper + 1]; at++)
      see(paper, groupOfMention[venues.items[at]]);
  }
  for (let at = 0; at < works.length; at++) if (works[at] !== NONE) see(works[at], groupOfMention[items[at]]);

  const isLarger = (a: number, b: number) =>
    (workCounts[a] - workCounts[b] || groups.totalOf(a) - groups.totalOf(b) || b - a) > 0;
  const partners = new Tallies<number, number>();
  for (const all of disputed.values())
    for (const one of all) for (const other of all) if (isLarger(other, one)) partners.add(one, other);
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
    if (isSure && 2 * shared >= total && groups.join(group, partner, 'the same works are cited under both'))
      continue;
    if (shared >= 2 && share >= 0.05)
      groups.doubts.push({ first: group, second: partner, reason: 'some works are cited under both' });
  }
}

import { listAt, listCount, NONE } from '../../columns/lists.js';
import { stringCount } from '../../columns/strings.js';
import type { GivenPapers } from '../../given-papers.js';
import { authorAt } from '../../records/mentions.js';
import { personNameParts } from '../../records/names.js';
import { blockKey } from '../people/spellings.js';
import type { TitleGroups } from '../titles/title-groups.js';
import type { Organisation } from './join-variants.js';
import { stemsOf } from './organisation-name.js';

/** For each of these institutions, the family names and initials of the first authors of its papers. */
export type AuthorsOf = (wanted: number[]) => Set<string>[];

/** So many authors are sample enough. */
const MOST_AUTHORS = 2000;
/** The share of the smaller one's authors that the other must have too. */
const LEAST_SHARE = 0.15;

export function authorsOfInstitutions(
  { institutions, authors }: GivenPapers,
  wanted: number[],
): Set<string>[] {
  const names = wanted.map(() => new Set<string>());
  const placeOf = new Int32Array(stringCount(institutions.mentions)).fill(NONE);
  wanted.forEach((mention, place) => (placeOf[mention] = place));
  const { offsets, items } = institutions.ofPaper;
  for (let paper = 0; paper < listCount(institutions.ofPaper); paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (placeOf[items[at]] === NONE || names[placeOf[items[at]]].size === MOST_AUTHORS) continue;
      const first = listAt(authors.ofPaper, paper).at(0);
      if (first !== undefined)
        names[placeOf[items[at]]].add(blockKey(personNameParts(authorAt(authors.mentions, first).name)));
    }
  }
  return names;
}

/** "Univ Exampleton" may be "Exampleton University" or another one. They are one if the same people write from both. */
export function joinReversed(groups: TitleGroups, institutions: Organisation[], authorsOf: AuthorsOf): void {
  const pairs = new Map<string, [number, number]>();
  institutions.forEach(({ head, country, uses }, at) => {
    const words = country ? [] : stemsOf(head);
    const side = words.findIndex((word) => word.startsWith('univ'));
    if (words.length < 2 || (side !== 0 && side !== words.length - 1)) return;
    const place = words.toSpliced(side, 1).join(' ');
    const pair = pairs.get(place) ?? [NONE, NONE];
    const own = Math.sign(side);
    if (pair[own] === NONE || uses > institutions[pair[own]].uses) pair[own] = at;
    pairs.set(place, pair);
  });
  const wanted = [...pairs.values()].filter((pair) => !pair.includes(NONE)).flat();
  const authors = wanted.length > 0 ? authorsOf(wanted) : [];
  for (let at = 0; at < wanted.length; at += 2) {
    const [first, second] = [institutions[wanted[at]].name, institutions[wanted[at + 1]].name];
    const shared = [...authors[at]].filter((name) => authors[at + 1].has(name)).length;
    const isSure = shared >= Math.max(2, LEAST_SHARE * Math.min(authors[at].size, authors[at + 1].size));
    if (!isSure || !groups.join(first, second, 'order of words, and the same authors'))
      groups.doubts.push({ first, second, reason: 'order of words' });
  }
}

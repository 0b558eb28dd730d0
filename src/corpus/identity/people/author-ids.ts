import { groupPositions, listAt, listLength, NONE } from '../../columns/lists.js';
import { authorAt } from '../../records/mentions.js';
import { personNameOf } from '../../records/names.js';
import {
  indexOfString,
  stringAt,
  stringCount,
  StringTableBuilder,
  tableInOrder,
  type Strings,
  type StringTable,
} from '../../columns/strings.js';
import type { AuthorFacet } from '../facets.js';
import { rankTargets, type Ranked } from '../lookup.js';
import { largestFirst, numberedId, withinIndexLimit } from '../node-ids.js';
import type { EarlierAuthors } from './earlier-authors.js';
import type { Authorships } from './authorships.js';
import type { Profiles } from './profiles.js';
import type { Roster } from './roster.js';
import { spellingAt } from './spellings.js';

/** For each earlier person, who has their papers now, with the one who has most first. */
export const heirsOf = (earlier: EarlierAuthors, { personOf }: Roster): Ranked =>
  rankTargets(groupPositions(earlier.ofAuthorship, stringCount(earlier.ids)), personOf);

export const nameKeyOf = (all: Authorships, roster: Roster, person: number): string =>
  personNameOf(spellingAt(all.spellings, all.spellings.ofMention[roster.shown[person]])).key;

/** Whose id each person takes over: of the earlier people whose main heir they are, the one who left them most. */
function inheritances(
  all: Authorships,
  roster: Roster,
  { ids }: EarlierAuthors,
  heirs: Ranked,
  isRelease: boolean,
): Int32Array {
  const inherited = new Int32Array(roster.count).fill(NONE);
  const shares = new Int32Array(roster.count);
  for (let earlier = 0; earlier < stringCount(ids); earlier++) {
    let at = heirs.offsets[earlier];
    const count = listLength(heirs, earlier);
    if (count === 0) continue;
    // An older release does not tell whom aliases had merged, so there the id stays with its own name.
    if (isRelease && count > 1) {
      const id = stringAt(ids, earlier);
      at += Math.max(
        0,
        listAt(heirs, earlier).findIndex((heir) => nameKeyOf(all, roster, heir) === id),
      );
    }
    const heir = heirs.items[at];
    if (heirs.sums[at] <= shares[heir]) continue;
    inherited[heir] = earlier;
    shares[heir] = heirs.sums[at];
  }
  return inherited;
}

export interface Inheritance {
  facet: AuthorFacet;
  authors: EarlierAuthors;
  heirs: Ranked;
}

/** A source's own id, else the id that the person had before, else their name, numbered among namesakes by size. */
export function chooseAuthorIds(
  all: Authorships,
  roster: Roster,
  profiles: Profiles,
  earlier: Inheritance | null,
): StringTable {
  const taken = new StringTableBuilder();
  const idOf = new Int32Array(roster.count).fill(NONE);
  const claim = (person: number, add: () => number) => {
    const free = taken.count;
    if (idOf[person] === NONE && add() === free) idOf[person] = free;
  };
  const inherited =
    earlier && inheritances(all, roster, earlier.authors, earlier.heirs, !earlier.facet.identity);
  const inherit = (person: number, ids: Strings, index: number) =>
    claim(person, () => taken.copy(ids, index));

  for (let person = 0; person < roster.count && stringCount(profiles.ids) > 0; person++) {
    const own: string[] = [];
    for (let at = roster.mentions.offsets[person]; at < roster.mentions.offsets[person + 1]; at++) {
      const mention = roster.mentions.items[at];
      if (profiles.personOfMention[mention] === NONE) continue;
      const { id, privateId } = authorAt(all.given.authors.mentions, mention);
      const given = id ?? (profiles.isPrivate[mention] ? privateId : undefined);
      if (given !== undefined) own.push(given);
    }
    const before =
      earlier && inherited && own.length > 1 && inherited[person] !== NONE
        ? stringAt(earlier.authors.ids, inherited[person])
        : '';
    for (const id of own.includes(before) ? [before] : own)
      claim(person, () => taken.add(withinIndexLimit(id)));
  }
  if (earlier)
    inherited?.forEach((index, person) => index !== NONE && inherit(person, earlier.authors.ids, index));

  // An id that stood for someone else is not given out again.
  const formerIds = earlier?.facet.identity?.formerIds.texts;
  const wasUsed = (id: string) =>
    earlier !== null &&
    (indexOfString(earlier.authors.ids, id) !== NONE ||
      (formerIds !== undefined && indexOfString(formerIds, id) !== NONE));
  const lastNumber = new Int32Array(stringCount(all.spellings.texts));
  const sizes = idOf.map((id, person) => (id === NONE ? listLength(roster.authorships, person) : NONE));
  for (const person of largestFirst(sizes)) {
    const key = withinIndexLimit(nameKeyOf(all, roster, person) || 'unnamed');
    const spelling = all.spellings.ofMention[roster.shown[person]];
    while (idOf[person] === NONE) {
      const id = numberedId(key, ++lastNumber[spelling]);
      if (!wasUsed(id)) claim(person, () => taken.add(id));
    }
  }
  return tableInOrder(taken.finish(), idOf);
}

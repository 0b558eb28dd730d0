import { NONE, pick } from '../../columns/lists.js';
import type { NameRule } from '../../records/record.js';
import { indexOfString, stringCount } from '../../columns/strings.js';
import { rulesInForce } from '../apply-rules.js';
import type { AuthorFacet } from '../facets.js';
import type { EarlierAuthors } from './earlier-authors.js';
import type { Authorships } from './authorships.js';
import { PeopleFinder } from './people-finder.js';
import type { People } from './people.js';
import type { Profiles } from './profiles.js';

/** Up to this many authorships, all are weighed anew at each import, so the result cannot depend on the imports' order. */
export const ALWAYS_IN_FULL = 1_000_000;
/** A larger corpus is weighed anew once it has changed by this share. */
const MOST_CHANGE = 0.05;

export interface Before {
  facet: AuthorFacet;
  authors: EarlierAuthors;
}

/** How many authorships will have changed since the last full run, or null if it is time for another. */
export function changeSinceFullRun(before: Before | null, alwaysInFull: number): number | null {
  const since = before?.facet.addedSinceFullRun;
  if (!before || since === undefined) return null;
  const { isNew } = before.authors;
  let added = 0;
  for (let at = 0; at < isNew.length; at++) added += isNew[at];
  const change = since + added + Math.max(0, before.facet.ofPaper.items.length - isNew.length);
  return isNew.length > alwaysInFull && change <= MOST_CHANGE * isNew.length ? change : null;
}

/** Starts from the people of the import before. Returns which authorships are still to be weighed. */
function keepEarlierPeople({ facet, authors }: Before, people: People, personOf: Int32Array): Uint8Array {
  const personOfEarlier = new Int32Array(stringCount(authors.ids)).fill(NONE);
  const isNew = authors.isNew.slice();
  for (let at = 0; at < personOf.length; at++) {
    if (isNew[at]) continue;
    const earlier = authors.ofAuthorship[at];
    if (personOfEarlier[earlier] === NONE) {
      people.markKept((personOfEarlier[earlier] = people.add()));
      if (facet.isAmbiguous[earlier]) people.markGuessed(personOfEarlier[earlier]);
    }
    const person = personOfEarlier[earlier];
    if (personOf[at] === NONE) personOf[at] = person;
    else if (!people.areToldApart(person, personOf[at])) people.join(person, personOf[at]);
  }
  const doubts = facet.identity?.doubts;
  doubts?.first.forEach((first, at) => {
    if (personOfEarlier[first] === NONE || personOfEarlier[doubts.second[at]] === NONE) return;
    people.doubts.push(personOfEarlier[first]);
    people.doubts.push(personOfEarlier[doubts.second[at]]);
  });
  return isNew;
}

/** Two authors whom the user keeps apart keep the papers that they had, whatever new evidence says. */
function partAgain({ authors }: Before, rules: NameRule[], people: People, personOf: Int32Array): void {
  const pairs = rulesInForce(rules)
    .filter(({ keepsApart }) => keepsApart)
    .map(({ from, to }) => [from, to ?? from].map((id) => indexOfString(authors.ids, id)))
    .filter(([from, to]) => from !== NONE && to !== NONE && from !== to);
  if (pairs.length === 0) return;
  const authorshipsOf = new Map(pairs.flat().map((earlier) => [earlier, [] as number[]]));
  authors.ofAuthorship.forEach((earlier, at) => authorshipsOf.get(earlier)?.push(at));
  for (const [from, to] of pairs) {
    const others = new Set(authorshipsOf.get(to)?.map((at) => personOf[at]));
    const own = people.add();
    for (const at of authorshipsOf.get(from) ?? []) if (others.has(personOf[at])) personOf[at] = own;
  }
}

/** Each authorship's person, as a root of `people`. */
export function sortIntoPeople(
  all: Authorships,
  institutionOfMention: Int32Array,
  { people, profiles }: { people: People; profiles: Profiles },
  { before, isInFull, rules }: { before: Before | null; isInFull: boolean; rules: NameRule[] },
): Int32Array {
  const personOf = pick(profiles.personOfMention, all.given.authors.ofPaper.items);
  const isNew = before && !isInFull ? keepEarlierPeople(before, people, personOf) : undefined;
  new PeopleFinder(all, institutionOfMention, { people, personOf, isNew }).run();
  for (let at = 0; at < personOf.length; at++) personOf[at] = people.rootOf(personOf[at]);
  if (before) partAgain(before, rules, people, personOf);
  return personOf;
}

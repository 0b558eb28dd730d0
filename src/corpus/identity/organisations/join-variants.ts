import { NONE } from '../../columns/lists.js';
import { Tallies } from '../titles/tally.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { keyOfParts, stemsOf, type OrganisationName } from './organisation-name.js';

export interface Organisation extends OrganisationName {
  /** As written, less grant numbers. */
  text: string;
  /** Its place among the names of a `TitleGroups`. */
  name: number;
  uses: number;
}

/** Every country has these, so the name alone does not say which is meant. */
const OF_ANY_STATE =
  /^(?:(?:national|federal|state) )?(?:ministr|minist|department|dept|government|govt|bureau)/;

export const isOfAnyState = ({ head, country }: OrganisationName): boolean =>
  !country && OF_ANY_STATE.test(head);

/** Words that translations of one name use for each other, or leave out. */
const ALIKE = new Map([
  ['fund', 'foundation'],
  ['project', 'program'],
  ['provinc', ''],
  ['municip', ''],
]);

/** Joins names that differ by spaces or a broken word and, if `inAnyOrder`, long names whose words are the same. */
export function joinSpellings(groups: TitleGroups, organisations: Organisation[], inAnyOrder: boolean): void {
  const first = new Map<string, number>();
  const meet = (key: string, name: number, reason: string) =>
    groups.join(name, first.get(key) ?? first.set(key, name).get(key) ?? name, reason);
  for (const { head, place = '', country = '', name } of organisations) {
    meet(`${head.replaceAll(' ', '')},${place},${country}`, name, 'spelling');
    const stems = stemsOf(head)
      .map((word) => ALIKE.get(word) ?? word)
      .filter(Boolean);
    if (inAnyOrder && stems.length >= 4 && !head.includes('univ'))
      meet(`${stems.sort().join(' ')};${place},${country}`, name, 'order of words');
  }
}

/** Joins a name to the same name with a city or a country, where the corpus knows only one such. */
export function joinPlaces(groups: TitleGroups, organisations: Organisation[]): void {
  const [places, countries] = [new Tallies<string, number>(), new Tallies<string, number>()];
  const byAcronym = new Tallies<string, number>();
  for (const { head, place, country, name } of organisations)
    if (place) places.add(keyOfParts({ head, country }), groups.groupOf(name));
  for (const [key, tally] of places) {
    if (tally.votes.size === 1)
      groups.join(groups.add(key, 0), tally.winner() ?? NONE, 'with and without its place');
  }
  const bareGroup = (head: string) =>
    groups.indexOf(keyOfParts({ head })) === NONE
      ? ''
      : `${groups.groupOf(groups.indexOf(keyOfParts({ head })))}`;
  const groupOfCountry = new Map<string, number>();
  for (const { head, country, acronym, name, uses } of organisations) {
    const bare = bareGroup(head);
    if (!country || !bare || OF_ANY_STATE.test(head)) continue;
    const group = groupOfCountry.get(`${bare} ${country}`) ?? groups.groupOf(name);
    groupOfCountry.set(`${bare} ${country}`, group);
    countries.add(bare, group, uses);
    if (acronym) byAcronym.add(`${bare} ${acronym}`, group, uses);
  }
  const pairs = organisations.flatMap(({ head, country, acronym, name }) => {
    const [bare, isLong] = [bareGroup(head), stemsOf(head).length !== 2 || /univ|\d/.test(head)];
    const likeliest = country ? undefined : countries.winner(bare);
    if (likeliest === undefined) return [];
    const sure =
      byAcronym.winner(`${bare} ${acronym}`, 0.8) ?? (isLong ? countries.winner(bare, 0.9) : undefined);
    // A few uses with a country say little of a name that is mostly used without.
    const isSure =
      sure !== undefined && (head.includes('univ') || 20 * groups.totalOf(sure) >= groups.totalOf(name));
    return [{ name, other: sure ?? likeliest, isSure }];
  });
  for (const { name, other, isSure } of pairs) {
    if (!isSure || !groups.join(name, other, 'with and without its country'))
      groups.doubts.push({ first: name, second: other, reason: 'may be of the same country' });
  }
}

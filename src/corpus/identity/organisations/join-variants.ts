import { NONE } from '../../columns/lists.js';
import { Polls } from '../titles/poll.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { keyOfParts, ownStems, stemsOf, type OrganisationName } from './organisation-name.js';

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
  ['plan', 'program'],
  ['committe', 'commission'],
  ['govt', 'government'],
  ['provinc', ''],
  ['municip', ''],
]);

/** The forms that a name has whatever the order of its words, and however its country is given. None for a short name. */
function wordSetsOf(organisation: Organisation): string[] {
  const { head, place = '', nationality, country = nationality } = organisation;
  const stems = ownStems(organisation)
    .map((word) => ALIKE.get(word) ?? word)
    .filter(Boolean);
  if (head.includes('univ') || stems.length < (country ? 1 : 4)) return [];
  const telling =
    stems.length > (country ? 3 : 4) ? stems.filter((word) => word !== 'nation' && word !== 'feder') : stems;
  const words = `${telling.sort().join(' ')};${place}`;
  // A province says which country is meant.
  return country
    ? [`${words},${country}`, ...(stems.length > 3 && head.includes('provinc') ? [words] : [])]
    : [words];
}

/** Joins names that differ by spaces or a broken word and, if `inAnyOrder`, long names whose words are the same. */
export function joinSpellings(groups: TitleGroups, organisations: Organisation[], inAnyOrder: boolean): void {
  const first = new Map<string, number>();
  const meet = (key: string, name: number, reason: string) => {
    const other = first.get(key);
    if (other === undefined) first.set(key, name);
    else groups.join(name, other, reason);
  };
  for (const organisation of organisations) {
    const { head, place = '', country = '', name } = organisation;
    meet(`${head.replaceAll(' ', '')},${place},${country}`, name, 'spelling');
    if (inAnyOrder) for (const words of wordSetsOf(organisation)) meet(words, name, 'the same words');
  }
}

/** Joins a name to the same name with a city or a country, where the corpus knows hardly any other. */
export function joinPlaces(groups: TitleGroups, organisations: Organisation[]): void {
  const [places, countries] = [new Polls<string, number>(), new Polls<string, number>()];
  const byAcronym = new Polls<string, number>();
  for (const { head, place, country, name, uses } of organisations)
    if (place) places.add(keyOfParts({ head, country }), groups.groupOf(name), uses);
  for (const [key, poll] of places) {
    const main = poll.winner(0.8);
    if (main !== undefined) groups.join(groups.add(key, 0), main, 'with and without its place');
  }
  const bareGroups = organisations.map(({ head, country, name }) => {
    const bare = country ? groups.indexOf(keyOfParts({ head })) : name;
    return bare === NONE ? '' : `${groups.groupOf(bare)}`;
  });
  const groupOfCountry = new Map<string, number>();
  for (const [at, { country, acronym, name, uses }] of organisations.entries()) {
    const bare = bareGroups[at];
    if (!country || !bare) continue;
    const group = groupOfCountry.get(`${bare} ${country}`) ?? groups.groupOf(name);
    groupOfCountry.set(`${bare} ${country}`, group);
    countries.add(bare, group, uses);
    if (acronym) byAcronym.add(`${bare} ${acronym}`, group, uses);
  }
  const pairs = organisations.flatMap((organisation, at) => {
    const { head, country, acronym, name } = organisation;
    const bare = bareGroups[at];
    const likeliest = country ? undefined : countries.winner(bare);
    if (likeliest === undefined) return [];
    // Two words, or an acronym of three letters, name some body in every country.
    const isLong = (stemsOf(head).length !== 2 && head.length > 3) || /univ|\d/.test(head);
    if (isOfAnyState(organisation)) {
      const isOfOne =
        isLong &&
        countries.get(bare)?.votes.size === 1 &&
        groups.totalOf(likeliest) >= 3 * groups.totalOf(name);
      return isOfOne ? [{ name, other: likeliest, isSure: true }] : [];
    }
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

import { foldName, splitWords } from '../../records/names.js';
import { remembered } from '../remembered.js';
import { LITTLE_WORDS } from '../titles/title.js';
import { spells } from '../titles/spells.js';
import { countryOf, countryOfAdjective, splitCountry } from './countries.js';
import { withoutGrants } from './without-grants.js';

export const isAcronym = (text: string): boolean =>
  /^(?=(?:.*\p{Lu}){2})[\p{L}&\d]{2,12}$/u.test(text) &&
  text.replace(/\P{Ll}/gu, '').length <= text.length / 2;

/** What a name says, taken apart. */
export interface OrganisationName {
  /** Folded, without its acronym and its country. */
  head: string;
  acronym?: string;
  country?: string;
  /** The country of the adjective that `head` begins with. */
  nationality?: string;
  /** What stands between the name and its country, such as a city. */
  place?: string;
}

function splitAcronym(name: string): { rest: string; acronym?: string } {
  const bracketed = /\s*\(([^()\s]+)\)/.exec(name);
  if (
    bracketed &&
    isAcronym(bracketed[1]) &&
    bracketed.index > 0 &&
    !isAcronym(name.slice(0, bracketed.index)) &&
    !countryOf(foldName(bracketed[1]))
  ) {
    return { rest: name.replace(bracketed[0], ''), acronym: foldName(bracketed[1]) };
  }
  const [, before, long, tail = ''] =
    /^([^\s(]+?)(?: ?\(| ?[-–] ?)([^()]+)(?:\)(,[^()]*)?)?$/.exec(name) ?? [];
  if (before && isAcronym(before) && splitWords(long).length > 2 && spells(foldName(before), foldName(long)))
    return { rest: long + tail, acronym: foldName(before) };
  const [, first, after] = (/[-–,]\s*\S+$/.test(name) && /^(.+ .+?)\s*[-–,]\s*(\S+)$/.exec(name)) || [];
  if (
    after &&
    isAcronym(after) &&
    !countryOf(foldName(after)) &&
    (spells(foldName(after), foldName(first)) || (after.length > 3 && first.split(' ').length > 4))
  )
    return { rest: first, acronym: foldName(after) };
  return { rest: name };
}

/** What follows the name of a place that has a country code of its own. */
const STATUS =
  /(?<=Hong Kong|Maca[ou]|Taiwan)(?:[ ,(]+(?:SAR|Special Administrative Region|R\.?O\.?C\b\.?|(?:of )?(?:the )?(?:P\.? ?R\.? |(?:People's )?Republic of )?China)\)?)+/i;

const fold = (text: string) =>
  foldName(text)
    .replace(/^the /, '')
    .replace(/\br (?:and )?d\b/, 'research development');

export function parseOrganisation(name: string): OrganisationName {
  const { rest, acronym } = splitAcronym(name.replace(STATUS, ''));
  // After a dash, a country tells two universities of one name apart.
  const parts = rest
    .split(/univ/i.test(rest) ? /,|\(/ : /,| - |\(/)
    .map(fold)
    .filter(Boolean);
  const last = parts.length > 1 ? countryOf(parts[parts.length - 1]) : undefined;
  if (
    last &&
    parts.length > 2 &&
    parts.slice(1, -1).every((part) => part.split(' ').length <= 2 && !/\band\b|univ/.test(part))
  ) {
    return { head: parts[0], place: parts[1], country: last, acronym };
  }
  if (last) {
    const head = parts.slice(0, -1).join(' ');
    // "Hong Kong Polytechnic University, Hong Kong" says no more than its head.
    return head.includes(parts[parts.length - 1])
      ? parseOrganisation(head + (acronym ? ` (${acronym.toUpperCase()})` : ''))
      : { head, country: last, acronym };
  }
  const head = parts.length === 1 ? parts[0] : fold(rest);
  // A university's country is part of its name: "University of Jordan", "China Agricultural University".
  if (/\buniv/.test(head)) return { head, acronym };
  const words = splitWords(head);
  const split = splitCountry(words);
  if (split)
    return { head: split.rest.join(' ').replace(/ (?:of|in)$/, ''), country: split.country, acronym };
  return { head, acronym, nationality: words.length > 1 ? countryOfAdjective(words[0]) : undefined };
}

const stem = remembered((word) =>
  word.length > 4
    ? word
        .replace(/(?<=gram)mes?$|(?:ial|al|es|e|s)$/, '')
        .replace(/^center$/, 'centr')
        .replace(/i$/, 'y')
    : word,
);

/** The "e" of "Ciencia e Tecnologia", but not the "E" of "Univ E London". */
function isLinkingVowel(words: string[], at: number): boolean {
  if (at === 0 || at === words.length - 1 || words[at].length > 1 || !'aeio'.includes(words[at]))
    return false;
  const before = words[at - 1];
  return before.length > 5 || before.length === 1 || LITTLE_WORDS.has(before);
}

/** A name's telling words, with their endings off. */
export const stemsOf = (folded: string): string[] =>
  splitWords(folded)
    .filter((word, at, all) => !LITTLE_WORDS.has(word) && !isLinkingVowel(all, at))
    .map(stem);

export const keyOfParts = ({ head, place, country }: OrganisationName): string =>
  (stemsOf(head).join(' ') || head) + (place ? `, ${place}` : '') + (country ? `, ${country}` : '');

export const stateOf = ({ country, nationality }: OrganisationName): string | undefined =>
  country ?? nationality;

/** The stems of a name, less the adjective of its country. */
export const ownStems = ({ head, nationality }: OrganisationName): string[] =>
  stemsOf(head).slice(nationality ? 1 : 0);

/** What is left of a funder's or an institution's name when its spelling is set aside. */
export const organisationKey = (name: string): string => keyOfParts(parseOrganisation(withoutGrants(name)));

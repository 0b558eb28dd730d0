import { foldName } from '../../records/names.js';
import { LITTLE_WORDS } from '../titles/title.js';
import { spells } from '../titles/spells.js';
import { countryOf } from './countries.js';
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
  const [, before, long] = /^(\S+)(?: \(| ?[-–] ?)([^()]+ [^()]+ [^()]+)\)?$/.exec(name) ?? [];
  if (before && isAcronym(before) && spells(foldName(before), foldName(long)))
    return { rest: long, acronym: foldName(before) };
  const [, first, after] = /^(.+ .+?)\s*[-–,]\s*(\S+)$/.exec(name) ?? [];
  if (
    after &&
    isAcronym(after) &&
    !countryOf(foldName(after)) &&
    (spells(foldName(after), foldName(first)) || (after.length > 3 && first.split(' ').length > 4))
  )
    return { rest: first, acronym: foldName(after) };
  return { rest: name };
}

export function parseOrganisation(name: string): OrganisationName {
  const { rest, acronym } = splitAcronym(name);
  const fold = (text: string) =>
    foldName(text)
      .replace(/^the /, '')
      .replace(/\br and d\b/, 'research development');
  // After a dash, a country tells two universities of one name apart.
  const parts = rest
    .split(/univ/i.test(rest) ? /,|\(/ : /,| - |\(/)
    .map(fold)
    .filter(Boolean);
  const last = parts.length > 1 ? countryOf(parts[parts.length - 1]) : undefined;
  if (
    last &&
    parts.length > 2 &&
    parts.slice(1, -1).every((part) => part.split(' ').length <= 2 && !/\band\b/.test(part))
  ) {
    return { head: parts[0], place: parts[1], country: last, acronym };
  }
  if (last) return { head: parts.slice(0, -1).join(' '), country: last, acronym };
  const words = fold(rest).split(' ');
  // A university's country is part of its name: "University of Jordan", "China Agricultural University".
  if (!words.some((word) => word.startsWith('univ'))) {
    for (let length = Math.min(6, words.length - 2); length > 0; length--) {
      const [atEnd, atStart] = [
        countryOf(words.slice(-length).join(' ')),
        countryOf(words.slice(0, length).join(' ')),
      ];
      if (atEnd)
        return {
          head: words
            .slice(0, -length)
            .join(' ')
            .replace(/ (?:of|in)$/, ''),
          country: atEnd,
          acronym,
        };
      if (atStart) return { head: words.slice(length).join(' '), country: atStart, acronym };
    }
  }
  return { head: words.join(' '), acronym };
}

const stem = (word: string) =>
  word.length > 4
    ? word
        .replace(/(?<=gram)mes?$|(?:ial|al|es|e|s)$/, '')
        .replace(/^center$/, 'centr')
        .replace(/i$/, 'y')
    : word;

/** A name's telling words, with their endings off. */
export const stemsOf = (folded: string): string[] =>
  folded
    .split(' ')
    .filter((word) => !LITTLE_WORDS.has(word) && !/^[aeio]$/.test(word))
    .map(stem);

export const keyOfParts = ({ head, place, country }: OrganisationName): string =>
  [stemsOf(head).join(' ') || head, place, country].filter(Boolean).join(', ');

/** What is left of a funder's or an institution's name when its spelling is set aside. */
export const organisationKey = (name: string): string => keyOfParts(parseOrganisation(withoutGrants(name)));

import { splitList } from '../values.js';

const INITIALS = /^(?:\p{Lu}\.?[ -]?){1,3}$|^(?:\p{Lu}\.[ -]?)+$/u;
const ENDS_IN_INITIALS = /\s(?:\p{Lu}{1,2}|[B-DF-HJ-NP-TV-XZ]{3}|(?:\p{Lu}\.[ -]?)*\p{Lu})\.?$/u;
const HAS_LOWER_CASE_AND_INITIALS = /\p{Ll}.*\s\p{Lu}{3}\.?$/u;
const STARTS_WITH_INITIALS = /^(?:\p{Lu}\.|\p{Lu}{1,3} (?=.*\p{Ll})|\p{Lu} )/u;
const FAMILY_ALONE = /^(?:(?:van|von|de[lnr]?|della|d[aiou]s?|l[ae]|te[nr]|[ae]l|st\.?) )*\S+$/i;
const SUFFIX = /^(?:Jr|Sr|JR\.|SR\.|II|III|IV|2nd|3rd|Inc|Ltd|LLC|Ph\.?D)\.?$/;
const OTHERS = /(?:,? (?:et al\.?|and others)|,? ?(?:…|\.\.\.))$/i;
const AND = /,? (?:and|AND|&) /;
const BODY =
  /\b(?:of|for|on|the)\b.*\b(?:and|&)\b|\b(?:Institutes?|Group|Consortium|Committee|Collaboration|Association|Society|Network)$/i;

const isOfBody = (text: string): boolean => BODY.test(text);
const endsInInitials = (part: string): boolean =>
  ENDS_IN_INITIALS.test(part) || HAS_LOWER_CASE_AND_INITIALS.test(part);
const isWholeName = (part: string): boolean => endsInInitials(part) || STARTS_WITH_INITIALS.test(part);

/** Whether the comma between two parts stands inside one "Family, Given". Undefined where they do not show it. */
function isOneName(family: string, given: string): boolean | undefined {
  if (INITIALS.test(given)) return true;
  if (isWholeName(family) || isOfBody(family) || isOfBody(given)) return false;
  if (FAMILY_ALONE.test(family) || !given.includes(' ') || endsInInitials(given)) return true;
  return STARTS_WITH_INITIALS.test(given) ? false : undefined;
}

function partsOf(text: string): string[] {
  const parts: string[] = [];
  for (const part of splitList(text, ',')) {
    if (parts.length > 0 && SUFFIX.test(part)) parts[parts.length - 1] += ` ${part}`;
    else parts.push(part);
  }
  return parts;
}

function betweenCommas(text: string, familyFirst: boolean): string[] {
  const parts = partsOf(text);
  if (parts.length === 1 || (familyFirst && parts.length === 2 && !isWholeName(parts[0]))) return [text];
  const names: string[] = [];
  for (let at = 0; at < parts.length; at++) {
    const isPair =
      at + 1 < parts.length &&
      (isOneName(parts[at], parts[at + 1]) ?? (familyFirst && (parts.length - at) % 2 === 0));
    names.push(isPair ? `${parts[at]}, ${parts[++at]}` : parts[at]);
  }
  return names;
}

/** "and" parts names unless it stands in a body's own: beside a single word, or after "of" or "for". */
function betweenAnds(text: string): string[] {
  const groups = text.split(AND);
  const isBody = groups.some(
    (group, at) =>
      !/\S[ ,]+\S/.test(group) || (at < groups.length - 1 && /\b(?:of|for|on)\b[^,]*$/.test(group)),
  );
  const haveCommas = groups.filter((group) => group.includes(',')).length;
  return isBody && haveCommas < 2 ? [text] : groups;
}

/** Whether the text plainly writes a name as "Family, Given". */
export function showsFamilyFirst(text: string): boolean {
  return text.split(/[;|]/).some((item) => {
    const [family, given] = partsOf(item.split(AND, 1)[0]);
    return given !== undefined && (item !== text || isOneName(family, given) === true);
  });
}

/**
 * The names in a list without semicolons, in any usual style: "J Doe, R Roe and P Poe", "Doe J, Roe R.",
 * "Doe, J., & Roe, R." or "Doe, Jane and Roe, Rex". "Ann Lee, Bo Li" alone could be one person, which
 * `familyFirst` decides.
 */
export function splitAuthors(list: string, familyFirst: boolean): string[] {
  // A full stop that closes the list is no part of the last name, unless the other initials have one.
  const text = list
    .replace(OTHERS, '')
    .replace(/^([^.]*,[^.]*\s[^.\s]+)\.$/, (whole, bare: string) =>
      endsInInitials(bare.split(',', 1)[0]) ? bare : whole,
    );
  const groups = betweenAnds(text);
  const eachHasComma = groups.length > 1 && groups.every((group) => partsOf(group).length === 2);
  if (groups.length === 1 && AND.test(text) && isOfBody(text) && !showsFamilyFirst(text)) return [text];
  return groups.flatMap((group) =>
    betweenCommas(
      group,
      eachHasComma ||
        (familyFirst && groups.length === 1) ||
        (showsFamilyFirst(groups[0]) && groups.length === 1),
    ),
  );
}

/** The names in one item of a list with semicolons, where only "and" can part two more. */
export const splitLastAuthors = (item: string): string[] =>
  betweenAnds(item.replace(OTHERS, '').replace(/^(?:and|&) /, '')).filter(
    (name) => !/^(?:et al\.?|others)?$/i.test(name),
  );

const ASCII = /^[ -~]*$/;
const UNDECOMPOSED: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe' };

/** A name without its case, accents and punctuation. `+` and `#` stay, or C, C++ and C# would be one. */
export function foldName(name: string): string {
  let text = name.toLowerCase();
  if (!ASCII.test(text)) {
    text = text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .replace(/[ßøłđıæœ]/g, (letter) => UNDECOMPOSED[letter]);
  }
  const folded = text
    .replace(/['’]/g, '')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{M}\p{N}+#]+/gu, ' ')
    .trim();
  return folded || text.trim();
}

/** Catalogues disagree on a journal's leading article. */
export const foldContextName = (name: string): string => foldName(name).replace(/^the /, '');

export interface PersonName {
  /** "family, given", folded. "Xiao-Ming", "Xiao Ming" and "Xiaoming" are alike. */
  key: string;
  family: string;
  initials: string;
  hasOnlyInitials: boolean;
}

const PARTICLE = /^(?:van|von|de[lnr]?|della|d[aiou]s?|l[ae]|te[nr])$/;
const SUFFIX = /,?\s+(?:jr|sr|ii|iii|2nd|3rd)\.?$/i;

/** "JA", "J. A.", "J.-P." or "j", but not "Jo" or "JOHN". */
const areInitials = (given: string): boolean =>
  /^(?:\p{L}(?:[.\s-]+|$))+$/u.test(given) || /^(?:\p{Lu}{2,3}|[B-DF-HJ-NP-TV-XZ]{4,5})$/u.test(given);

function splitName(name: string): [family: string, given: string] {
  const comma = name.indexOf(',');
  if (comma >= 0) return [name.slice(0, comma), name.slice(comma + 1).trim()];
  const words = name.split(/\s+/);
  // In "JOHN DOE" capitals tell nothing, so three letters with a vowel are a name.
  const isShouted =
    name === name.toUpperCase() && /\s\p{L}*[AEIOU]\p{L}*$/u.test(name) && words[words.length - 1].length > 2;
  for (let cut = 1; cut < words.length && !isShouted; cut++) {
    const rest = words.slice(cut).join(' ');
    if (areInitials(rest)) return [words.slice(0, cut).join(' '), rest];
  }
  const particle = words.findIndex((word, at) => at > 0 && PARTICLE.test(word));
  return [words.slice(particle).join(' '), words.slice(0, particle).join(' ')];
}

/** Reads "Doe, Jane A.", "Doe, JA", "Doe J.A." and "Jane A. Doe". */
export function parsePersonName(name: string): PersonName {
  const trimmed = name.trim().normalize();
  const suffix = SUFFIX.exec(trimmed);
  // In "Doe, JR" the last letters are initials, since no other given name is there.
  const hasSuffix = suffix !== null && splitName(trimmed.slice(0, suffix.index))[1] !== '';
  const [familyText, givenText] = splitName(hasSuffix ? trimmed.slice(0, suffix.index) : trimmed);
  const hasOnlyInitials = areInitials(givenText);
  const family = foldName(familyText);
  const given = foldName(givenText);
  const initials = hasOnlyInitials ? given.replaceAll(' ', '') : given.replace(/(\S)\S*\s*/gu, '$1');
  const parts = [
    family,
    hasOnlyInitials ? [...initials].join(' ') : given.replace(/(?<=\S\S) (?=\S\S)/g, ''),
    hasSuffix ? foldName(suffix[0]) : '',
  ];
  return { key: parts.filter(Boolean).join(', '), family, initials, hasOnlyInitials };
}

/** What sources print where there is no author. */
export const isNobody = (name: string): boolean =>
  /^[\s[(]*(?:anon(?:ymous)?|et al|unknown|n\/a|no authors?(?: name)?(?: available| listed| found)?)?[\s.\])]*$/i.test(
    name,
  );

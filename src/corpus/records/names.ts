const ASCII = /^[ -~]*$/;
const UNFOLDED = /[^a-z0-9 ]|^ | (?: |$)/;
const UNDECOMPOSED: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe' };

/** A name without its case, accents and punctuation. `+` and `#` stay, or C, C++ and C# would be one. */
export function foldName(name: string): string {
  let text = name.toLowerCase();
  if (!UNFOLDED.test(text)) return text;
  const isAscii = ASCII.test(text);
  if (!isAscii) {
    text = text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .replace(/[ßøłđıæœ]/g, (letter) => UNDECOMPOSED[letter]);
  }
  const spelt = /['’&]/.test(text) ? text.replace(/['’]/g, '').replaceAll('&', ' and ') : text;
  const folded = spelt
    .replace(isAscii ? /[^a-z0-9+#]{2,}|[^a-z0-9+# ]/g : /[^\p{L}\p{M}\p{N}+#]+/gu, ' ')
    .trim();
  return folded || text.trim();
}

/** Like `split(' ')`, which is several times as slow on short texts. */
export function splitWords(text: string): string[] {
  let end = text.indexOf(' ');
  const words = [end < 0 ? text : text.slice(0, end)];
  while (end >= 0) {
    const start = end + 1;
    end = text.indexOf(' ', start);
    words.push(text.slice(start, end < 0 ? text.length : end));
  }
  return words;
}

/** Catalogues disagree on a journal's leading article. */
export const foldContextName = (name: string): string => foldName(name).replace(/^the /, '');

export interface PersonName {
  /** "family, given", folded. "Xiao-Ming", "Xiao Ming" and "Xiaoming" are alike. */
  key: string;
  family: string;
  /** Each given name or initial, folded. */
  given: string[];
  /** Such as "jr", or empty. */
  suffix: string;
  initials: string;
  hasOnlyInitials: boolean;
}

export type NameParts = Pick<PersonName, 'family' | 'given' | 'suffix'>;

export const PARTICLE = /^(?:van|von|de[lnr]?|della|d[aiou]s?|l[ae]|te[nr])$/;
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

/** The commonest shapes of name, which need no folding: "Doe, Jane", "Doe, Jane A." and "Doe, JA". */
const PLAIN_NAME = /^[A-Za-z]+, (?:[A-Z][a-z]+(?: [A-Z]\.?)?|[A-Z]{1,3})$/;

export function personNameParts(name: string): NameParts {
  if (PLAIN_NAME.test(name)) {
    const comma = name.indexOf(',');
    const given = name.slice(comma + 2, name.endsWith('.') ? -1 : name.length).toLowerCase();
    const areCapitals = name.charAt(comma + 3) < 'a';
    return {
      family: name.slice(0, comma).toLowerCase(),
      given: areCapitals ? [...given] : splitWords(given),
      suffix: '',
    };
  }
  const trimmed = name.trim().normalize();
  const suffix = SUFFIX.exec(trimmed);
  // In "Doe, JR" the last letters are initials, since no other given name is there.
  const hasSuffix = suffix !== null && splitName(trimmed.slice(0, suffix.index))[1] !== '';
  const [familyText, givenText] = splitName(hasSuffix ? trimmed.slice(0, suffix.index) : trimmed);
  const given = foldName(givenText);
  return {
    family: foldName(familyText),
    given: areInitials(givenText) ? [...given.replaceAll(' ', '')] : given.split(' ').filter(Boolean),
    suffix: hasSuffix ? foldName(suffix[0]) : '',
  };
}

export function personNameOf({ family, given, suffix }: NameParts): PersonName {
  let [key, initials] = [family, ''];
  given.forEach((part, at) => {
    key += (at === 0 ? ', ' : part.length > 1 && given[at - 1].length > 1 ? '' : ' ') + part;
    initials += String.fromCodePoint(part.codePointAt(0) ?? 0);
  });
  const hasOnlyInitials = given.length > 0 && given.every((part) => part.length === 1);
  return { key: suffix ? `${key}, ${suffix}` : key, family, given, suffix, initials, hasOnlyInitials };
}

/** Reads "Doe, Jane A.", "Doe, JA", "Doe J.A." and "Jane A. Doe". */
export const parsePersonName = (name: string): PersonName => personNameOf(personNameParts(name));

/** What sources print where there is no author. */
export const isNobody = (name: string): boolean =>
  /^[\s[(]*(?:anon(?:ymous)?|et al|unknown|n\/a|no authors?(?: name)?(?: available| listed| found)?)?[\s.\])]*$/i.test(
    name,
  );

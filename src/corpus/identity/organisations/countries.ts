import { foldName, splitWords } from '../../records/names.js';

/** Forms of state, which come before a country's short name or not. */
const STATE =
  /^(?:the )?(?:(?:peoples |islamic |federal )?republic of |kingdom of |government of |govt of |p ?r )?/;

/** What the runtime does not know. */
const OTHER_NAMES = {
  usa: 'US',
  'u s': 'US',
  'u s a': 'US',
  'u k': 'GB',
  korea: 'KR',
  macau: 'MO',
  ksa: 'SA',
  uae: 'AE',
  prc: 'CN',
  'czech republic': 'CZ',
  'russian federation': 'RU',
  turkey: 'TR',
};
const OTHER_ADJECTIVES = { british: 'GB', danish: 'DK', dutch: 'NL', swiss: 'CH' };

const CODES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((first, _, all) =>
  all.map((second) => first + second),
);

function namesOfCodes(type: 'region' | 'language', style: 'long' | 'short'): [name: string, code: string][] {
  const names = new Intl.DisplayNames('en', { type, style, fallback: 'none' });
  return CODES.map((code): [string, string] => [foldName(names.of(code) ?? ''), code]).filter(
    ([name]) => name,
  );
}

/** The runtime's own names of countries, long and short, and the adjectives of those. */
function readCountries() {
  const codeOfName = new Map(Object.entries(OTHER_NAMES));
  for (const [name, code] of [...namesOfCodes('region', 'long'), ...namesOfCodes('region', 'short')])
    if (!codeOfName.has(name) && !/^(?:EU|EZ|UN|QO|ZZ|X.)$/.test(code)) codeOfName.set(name, code);
  const codeOfAdjective = new Map(Object.entries(OTHER_ADJECTIVES));
  const languages = namesOfCodes('language', 'long');
  for (const [name, code] of codeOfName) {
    if (name.length < 5) continue;
    const stem = name.replace(/[aeoy]$/, '');
    for (const adjective of [`${name}n`, `${name}i`, `${stem}ian`, `${stem}an`, `${stem}ese`])
      codeOfAdjective.set(adjective, code);
    // "Spanish" is of Spain, but "Catalan" and "English" are not of the countries where most speak them.
    for (const [adjective, language] of languages) {
      if (!adjective.startsWith(name.slice(0, 2))) continue;
      if (language === code || new Intl.Locale(language).maximize().region === code)
        codeOfAdjective.set(adjective, code);
    }
  }
  return { codeOfName, codeOfAdjective, words: new Set([...codeOfName.keys()].flatMap(splitWords)) };
}

let countries: ReturnType<typeof readCountries> | undefined;

/** The code of the country that a folded text names, if it names one and nothing else. */
export const countryOf = (folded: string): string | undefined =>
  (countries ??= readCountries()).codeOfName.get(folded.replace(STATE, ''));

export const countryOfAdjective = (word: string): string | undefined =>
  (countries ??= readCountries()).codeOfAdjective.get(word);

/** The country that the first or the last words name, with at least two words left, and those other words. */
export function splitCountry(words: string[]): { rest: string[]; country: string } | undefined {
  const known = (countries ??= readCountries()).words;
  for (let length = Math.min(6, words.length - 2); length > 0; length--) {
    const atEnd = known.has(words[words.length - 1]) && countryOf(words.slice(-length).join(' '));
    if (atEnd) return { rest: words.slice(0, -length), country: atEnd };
    const atStart = known.has(words[length - 1]) && countryOf(words.slice(0, length).join(' '));
    if (atStart) return { rest: words.slice(length), country: atStart };
  }
  return undefined;
}

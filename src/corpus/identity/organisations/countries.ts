import { foldName } from '../../records/names.js';

/** Forms of state, which come before a country's short name or not. */
const STATE =
  /^(?:the )?(?:(?:peoples |islamic |federal )?republic of |kingdom of |government of |govt of |p ?r )?/;

let codeOfName: Map<string, string> | undefined;

/** The runtime's own names of countries, long and short. */
function countryNames(): Map<string, string> {
  const names = new Map([
    ['usa', 'US'],
    ['u s', 'US'],
    ['u s a', 'US'],
    ['u k', 'GB'],
    ['korea', 'KR'],
  ]);
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  for (const style of ['long', 'short'] as const) {
    const regions = new Intl.DisplayNames('en', { type: 'region', style, fallback: 'none' });
    for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
      const name = foldName(regions.of(code) ?? '');
      if (name && !names.has(name) && !/^(?:EU|EZ|UN|QO|ZZ|X.)$/.test(code)) names.set(name, code);
    }
  }
  return names;
}

/** The code of the country that a folded text names, if it names one and nothing else. */
export const countryOf = (folded: string): string | undefined =>
  (codeOfName ??= countryNames()).get(folded.replace(STATE, ''));

/**
 * The rules need only give both spellings of a word one form. That they also bend "enterprise" does no harm, as
 * no other word is bent onto it. The least lengths keep "four" from "for", and "filling" from "filing".
 */
const RULES: [british: RegExp, american: string][] = [
  [/(?<=\p{L}{3})is(?=(?:e|ed|er|ing|able|ation\p{L}*)$)/u, 'iz'],
  [/(?<=\p{L}{3}l)ys(?=(?:e|ed|er|ing)$)/u, 'yz'],
  [/(?<=\p{L}{3}|^od)our(?=(?:|ed|er|ing|al|ally|able|ful|less|ite|ism|ist|hood|ly|y)$)/u, 'or'],
  [/(?<=cent|met|theat|lit|fib|calib|spect|lust)re$/, 'er'],
  [/centred$/, 'centered'],
  [/(?<=\p{L}{3}e|^fue|signa|^dia|^tria)ll(?=(?:ed|er|ing|or)$)/u, 'l'],
  [/(?<=arch|pal|medi|gyn|h|p|an|leuk|c|f)ae(?=[ocdmsv])|^ae(?=tio|oli)/, 'e'],
  [/(?<=^|^f|rrh|pn|hom)oe(?=str|so|de|t[aiu]|a$|o)/, 'e'],
  [/(?<=log)ue$/, ''],
  [/(?<=defen|offen|licen)ce$/, 'se'],
  [/(?<=gram)me$/, ''],
  [/sulph/, 'sulf'],
  [/artefact/, 'artifact'],
  [/^grey/, 'gray'],
  [/ageing$/, 'aging'],
  [/(?<=dg)ement/, 'ment'],
  [/^mould/, 'mold'],
  [/^plough/, 'plow'],
  [/^aluminium/, 'aluminum'],
  [/sceptic/, 'skeptic'],
  [/^jewellery/, 'jewelry'],
  [/^manoeuvre/, 'maneuver'],
  [/^mollusc$/, 'mollusk'],
  [/(?<=enro|fulfi|insta)l(?=ment)/, 'll'],
];

const ANY_RULE = new RegExp(RULES.map(([{ source }]) => source).join('|'), 'u');

/** One form for the British and the American spelling of a singular word in lower case. */
export const americanSpelling = (word: string): string =>
  ANY_RULE.test(word) ? RULES.reduce((text, [from, to]) => text.replace(from, to), word) : word;

/**
 * The rules need only give both spellings of a word one form. That they also bend "enterprise" does no harm, as
 * no other word is bent onto it. The least lengths keep "four" from "for", and "filling" from "filing".
 */
const RULES: [british: RegExp, american: string][] = [
  [/(?<=[a-z]{3})is(?=(?:e|ed|er|ing|able|ation[a-z]*)$)/, 'iz'],
  [/(?<=[a-z]{3}l)ys(?=(?:e|ed|er|ing)$)/, 'yz'],
  [/(?<=[a-z]{3}|^od)our(?=(?:|ed|er|ing|al|ally|able|ful|less|ite|ism|ist|hood|ly|y)$)/, 'or'],
  [/(?<=cent|met|theat|lit|fib|calib|spect|lust)re$/, 'er'],
  [/centred$/, 'centered'],
  [/(?<=[a-z]{3}e|^fue|signa|^dia|^tria)ll(?=(?:ed|er|ing|or)$)/, 'l'],
  [/(?<=arch|pal|medi|gyn|h|p|an|leuk|c|f)ae(?=[ocdmsv])|^ae(?=tio|oli)/, 'e'],
  [/(?<=^|^f|rrh|pn|hom)oe(?=str|so|de|t[aiu]|a$|o)/, 'e'],
  [/(?<=log)ue$/, ''],
  [/(?<=defen|offen|licen)ce$/, 'se'],
  [/(?<=resili)ency$/, 'ence'],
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

/** The rules without their look-behinds, which are slow. Few words get past it. */
const MAY_BE_BRITISH = new RegExp(
  RULES.map(([{ source }]) => source.replace(/^\(\?<=[^)]*\)/, '')).join('|'),
);

/** One form for the British and the American spelling of a singular word in lower case. */
export const americanSpelling = (word: string): string =>
  MAY_BE_BRITISH.test(word) ? RULES.reduce((text, [from, to]) => text.replace(from, to), word) : word;

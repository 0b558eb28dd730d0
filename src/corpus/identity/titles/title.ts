import { splitWords } from '../../records/names.js';

/** The words that abbreviations leave out, in the languages that titles mostly have. */
export const LITTLE_WORDS = new Set(
  'of the and for in on to at de la le les des du del della di der die und fur et y da do dos das para'.split(
    ' ',
  ),
);

/** A name, as the words that an abbreviation of it would have. */
export interface Title {
  /** Its place among the names of a `TitleGroups`. */
  name: number;
  words: string[];
  /** Those that it has besides, less articles. */
  littleWords: string[];
  /** It ends where its source cuts names off, so words may be missing. */
  isCut: boolean;
  /** It was written with full stops, so it is surely an abbreviation. */
  isDotted: boolean;
  /** The initials of the first `INITIALS` words, at five bits each. */
  initials: number;
  /** The second and third letters of the first three words, at ten bits each. 0 for a shorter word. */
  starts: number;
}

export const INITIALS = 6;

const letterAt = (word: string, at: number) => (at < word.length ? word.charCodeAt(at) & 31 : 0);

const NO_WORDS: string[] = [];

export function titleOf(name: number, folded: string, { isCut = false, isDotted = false } = {}): Title {
  const all = splitWords(folded);
  // No title ends in a little word, so there "IN" is the start of a longer one.
  const isLittle = (word: string, at: number) => LITTLE_WORDS.has(word) && !(isCut && at === all.length - 1);
  const hasLittle = all.some(isLittle);
  const words = hasLittle ? all.filter((word, at) => !isLittle(word, at)) : all;
  const littleWords = hasLittle ? all.filter((word, at) => isLittle(word, at) && word !== 'the') : NO_WORDS;
  let [initials, starts] = [0, 0];
  for (let at = 0; at < words.length && at < INITIALS; at++) {
    const word = words[at];
    initials |= letterAt(word, 0) << (5 * (INITIALS - 1 - at));
    if (at < 3 && word.length > 2) starts |= (32 * letterAt(word, 1) + letterAt(word, 2)) << (10 * at);
  }
  return { name, words, littleWords, isCut, isDotted, initials, starts };
}

export function isSubsequence(short: ArrayLike<string>, long: ArrayLike<string>): boolean {
  let matched = 0;
  for (let at = 0; at < long.length && matched < short.length; at++)
    if (long[at] === short[matched]) matched++;
  return matched === short.length;
}

export const hasNoVowel = (word: string): boolean => !/.[aeiouy]/.test(word);

/** "biol" for "biological", or a contraction such as "natl" or "hlth". A number is no abbreviation. */
export function shortens(short: string, long: string): boolean {
  if (short.length >= long.length || short[0] !== long[0]) return short === long;
  if (long.startsWith(short)) return !/\d/.test(long);
  if (short.length < 3 || !/[b-df-hj-np-tv-xz]{2}$/.test(short) || !isSubsequence(short, long)) return false;
  return hasNoVowel(short) ? short.at(-1) === long.at(-1) : long.startsWith(short.slice(0, 3));
}

/** Whether `short` is `long` word for word, each whole or shortened. */
export function abbreviates(short: Title, long: Title): boolean {
  const { words } = short;
  if (short.isCut ? long.words.length < words.length : long.words.length !== words.length) return false;
  for (let at = 0; at < words.length; at++) if (!shortens(words[at], long.words[at])) return false;
  // "Science and Society" is not "Science in Society".
  return short.littleWords.length === 0 || isSubsequence(short.littleWords, long.littleWords);
}

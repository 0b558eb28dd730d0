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
}

export function titleOf(name: number, folded: string, { isCut = false, isDotted = false } = {}): Title {
  const [words, littleWords]: string[][] = [[], []];
  for (const word of folded.split(' ')) {
    if (!LITTLE_WORDS.has(word)) words.push(word);
    else if (word !== 'the') littleWords.push(word);
  }
  return { name, words, littleWords, isCut, isDotted };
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
  if (long.startsWith(short)) return !/\d/.test(short);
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

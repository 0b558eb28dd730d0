import { remembered } from '../remembered.js';
import { splitKeyword } from './acronyms.js';
import { americanSpelling } from './american-spelling.js';
import { singular } from './singular.js';

/** No word is this long, and the rules need not read what is. */
const LONGEST_WORD = 40;
const keyOfWord = remembered((word) => americanSpelling(singular(word)));

export const wordKey = (folded: string): string =>
  folded.length > LONGEST_WORD ? folded : keyOfWord(folded);

const isDigit = (character = '') => character >= '0' && character <= '9';

/** Spaces are dropped, so "data set" is "dataset". Only numbers stay apart: "1.5" is not "15". */
export const keyOfWords = (words: string[]): string =>
  words.reduce((key, word) => key + (isDigit(word[0]) && isDigit(key.at(-1)) ? '.' : '') + wordKey(word), '');

/**
 * What is left of a keyword without its case, accents, plurals, hyphens, spacing, British spelling and added
 * acronym. It depends on no corpus, so a bare acronym keeps a key of its own.
 */
export const conceptKey = (name: string): string => keyOfWords(splitKeyword(name).words);

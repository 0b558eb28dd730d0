import { CONNECTIVES, wordsOf } from '../identity/concepts/acronyms.js';
import { keyOfWords, wordKey } from '../identity/concepts/concept-key.js';
import { hashOfKey, type WordHash } from './phrase-keys.js';
import { FILLERS, FOREIGN_WORDS, FUNCTION_WORDS, GENERAL_WORDS, VERBS } from './word-lists.js';

// What a word can be in a phrase. A connective may stand inside a keyword, and a filler anywhere in one. A phrase
// that is drawn from the text has only the kinds from `GENERAL` on, and does not end in a modifier.
export const FUNCTION = 0;
export const CONNECTIVE = 1;
export const FILLER = 2;
export const GENERAL = 3;
export const MODIFIER = 4;
export const NOUN = 5;

export interface Word extends WordHash {
  kind: number;
  /** 1 for a function word of English, −1 for one of another language. */
  english: number;
}

const ADVERB = /(?<!supp|fami|assemb|anoma|monopo|oligopo|ita|sici|f|ear|elder|ral|bel)ly$/;
const ADJECTIVE =
  /(?:(?<!e)ed|ous|ful|less|[^tc]able|ible|[^t]ive|(?<!chem)ical|[^a]ional|[cntru]ial|[^a]ual|ental|(?<!cap|hosp)ital|[hstd]ern|ural|(?<!mus|traff|top|log|publ|ceram|mosa|pandem|epidem|fabr|clin|plast|rhetor|metr)ic)$/;

function isVerb(key: string): boolean {
  const stem = key.replace(/(?:ed|ing)$/, '');
  if (stem === key) return VERBS.has(key);
  const forms = [stem, `${stem}e`, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1')];
  return VERBS.has(key) || forms.some((form) => VERBS.has(form));
}

function kindOf(folded: string, key: string): number {
  if (CONNECTIVES.has(folded)) return CONNECTIVE;
  if (FUNCTION_WORDS.has(folded)) return FUNCTION;
  if (FILLERS.has(folded) || isVerb(key) || !/[a-z]/.test(key) || /^\d+(?:st|nd|rd|th|s)$/.test(key))
    return FILLER;
  if (GENERAL_WORDS.has(key)) return GENERAL;
  if (key.length > 4 && key.endsWith('ly') && ADVERB.test(key)) return FILLER;
  return key.length < 2 || (key.length > 4 && ADJECTIVE.test(key)) ? MODIFIER : NOUN;
}

export function wordOf(written: string): Word {
  const parts = wordsOf(written);
  const folded = parts.join('');
  const key = keyOfWords(parts);
  const { first, second, firstShift, secondShift } = hashOfKey(key);
  const english = FOREIGN_WORDS.has(folded) ? -1 : Number(FUNCTION_WORDS.has(folded) && folded.length > 1);
  return { first, second, firstShift, secondShift, kind: kindOf(folded, key), english };
}

/** Whether a keyword has nothing but words that any field uses, like "model" and "case study". */
export function isGeneralPhrase(words: string[]): boolean {
  const isGeneral = (word: string) => GENERAL_WORDS.has(wordKey(word)) || FILLERS.has(word);
  return words.some(isGeneral) && words.every((word) => isGeneral(word) || CONNECTIVES.has(word));
}

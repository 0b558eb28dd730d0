import type { Token } from './tokenizer.js';

const FOREIGN_WORDS_THAT_TELL = 2;
/** English prose is about a third function words. A text as short as a title may have none. */
const LEAST_SHARE = 0.08;
const LONGER_THAN_A_TITLE = 30;

export function isEnglish(tokens: Token[]): boolean {
  let english = 0;
  let foreign = 0;
  for (const token of tokens) {
    if (token.english > 0) english++;
    else if (token.english < 0) foreign++;
  }
  if (foreign >= FOREIGN_WORDS_THAT_TELL && foreign > english) return false;
  return tokens.length < LONGER_THAN_A_TITLE || english >= LEAST_SHARE * tokens.length;
}

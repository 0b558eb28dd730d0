import type { Dataset } from '../dataset.js';
import { conceptKey } from '../identity/concepts/concept-key.js';
import { NONE } from '../columns/lists.js';
import { hashOfKey, phraseOfKey } from './phrase-keys.js';

/** The concept that a text would name by these words, or `NONE`. It may be one that no paper has as a keyword. */
export function conceptOfSpelling({ phrases }: Dataset, name: string): number {
  if (!phrases) return NONE;
  const { first, second } = hashOfKey(conceptKey(name));
  const phrase = phraseOfKey(phrases.keys, first, second);
  return phrase === NONE ? NONE : phrases.nodeOfPhrase[phrase];
}

import type { Doubt } from '../matching.js';
import { remembered } from '../remembered.js';
import { CONNECTIVES } from './acronyms.js';
import { wordKey } from './concept-key.js';

const stemOf = remembered((word) =>
  wordKey(word).replace(/(?<=\p{L}{5})(?:ical|ics?|ation|ing|al|ed|[ey])$/u, ''),
);

/** Words in any order, without the endings that may or may not change their sense. */
const looseKey = (words: string[]) =>
  words
    .filter((word) => !CONNECTIVES.has(word))
    .map(stemOf)
    .sort()
    .join(' ');

/** Pairs of concepts that differ only in the endings or the order of their words. `mentions` has one of each. */
export function doubtfulConcepts(
  mentions: Iterable<number>,
  wordsOf: (mention: number) => string[],
): Doubt[] {
  const firstOfKey = new Map<string, number>();
  const doubts: Doubt[] = [];
  for (const second of mentions) {
    const key = looseKey(wordsOf(second));
    const first = firstOfKey.get(key);
    if (first === undefined) firstOfKey.set(key, second);
    else if (key) doubts.push({ first, second, reason: 'the words differ only in ending or order' });
  }
  return doubts;
}

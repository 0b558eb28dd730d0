import type { Doubt } from '../matching.js';
import { CONNECTIVES, splitKeyword } from './acronyms.js';
import { wordKey } from './concept-key.js';

/** Words in any order, without the endings that may or may not change their sense. */
const looseKey = (name: string) =>
  splitKeyword(name)
    .words.filter((word) => !CONNECTIVES.has(word))
    .map((word) => wordKey(word).replace(/(?<=\p{L}{5})(?:ical|ics?|ation|ing|al|ed|[ey])$/u, ''))
    .sort()
    .join(' ');

/** Pairs of concepts that differ only in the endings or the order of their words. `mentions` has one of each. */
export function doubtfulConcepts(mentions: Iterable<number>, nameOf: (mention: number) => string): Doubt[] {
  const firstOfKey = new Map<string, number>();
  const doubts: Doubt[] = [];
  for (const second of mentions) {
    const key = looseKey(nameOf(second));
    const first = firstOfKey.get(key);
    if (first === undefined) firstOfKey.set(key, second);
    else if (key) doubts.push({ first, second, reason: 'the words differ only in ending or order' });
  }
  return doubts;
}

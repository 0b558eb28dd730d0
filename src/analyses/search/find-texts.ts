import { distance } from 'fastest-levenshtein';
import { UserError } from '../../common/errors.js';
import { formatCount } from '../../common/format.js';
import { shortens } from '../../corpus/identity/titles/title.js';
import { foldName } from '../../corpus/records/names.js';
import { stringAt, stringCount, type Strings } from '../../corpus/columns/strings.js';
import { bucketOf, hashOf, TEXTS_A_SEGMENT, type WordIndex } from './word-index.js';

export const LONGEST_TEXT = 1000;
/** Forgiving a typing error means reading every word of the index, once for each word asked for. */
const MOST_FORGIVEN_WORDS = 12;
/** UTF-8 lead bytes from here on begin scripts, such as Chinese and Thai, that put no spaces between words. */
const UNSPACED_SCRIPTS = 0xe0;

/** A stored word always matches if it starts with the one asked for. It may also be its abbreviation, or a near miss. */
export type Leeway = 'NONE' | 'ABBREVIATED' | 'MISSPELT';

export function wordsOf(text: string): string[] {
  if (text.length > LONGEST_TEXT)
    throw new UserError(`Search for at most ${formatCount(LONGEST_TEXT)} characters.`, 'LIMIT_EXCEEDED');
  return [...new Set(foldName(text).split(' '))].filter(Boolean);
}

function firstOfBucket({ bytes, offsets }: Strings, bucket: number): number {
  let [low, high] = [0, offsets.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (bucketOf(bytes, offsets[middle], offsets[middle + 1]) < bucket) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The stored words that match one that is asked for. */
function matchingWords(words: Strings, asked: string, leeway: Leeway): number[] {
  const { bytes, offsets } = words;
  const needle = Buffer.from(asked);
  const mostEdits = leeway !== 'MISSPELT' || asked.length < 4 ? 0 : asked.length < 6 ? 1 : 2;
  const isUnspaced = needle[0] >= UNSPACED_SCRIPTS;
  const byInitial = needle.length === 1 || leeway === 'ABBREVIATED';
  const bucket = byInitial ? 256 * needle[0] : bucketOf(needle, 0, needle.length);
  const [first, last] =
    isUnspaced || mostEdits > 0
      ? [0, stringCount(words)]
      : [firstOfBucket(words, bucket), firstOfBucket(words, bucket + (byInitial ? 256 : 1))];
  const found: number[] = [];
  for (let word = first; word < last; word++) {
    const from = offsets[word];
    const length = offsets[word + 1] - from;
    let same = 0;
    while (same < length && bytes[from + same] === needle[same]) same++;
    const isMatch =
      same === needle.length ||
      (isUnspaced && length > needle.length && bytes.subarray(from, from + length).includes(needle)) ||
      (leeway === 'ABBREVIATED' &&
        (same === length ||
          (length < 6 &&
            bytes[from + length - 1] === needle.at(-1) &&
            shortens(stringAt(words, word), asked)))) ||
      (mostEdits > 0 &&
        Math.abs(length - needle.length) <= mostEdits &&
        (same > 0 || bytes[from + 1] === needle[1] || bytes[from + length - 1] === needle.at(-1)) &&
        distance(stringAt(words, word), asked) <= mostEdits);
    if (isMatch) found.push(word);
  }
  return found;
}

/** Visits, in order, each text that matches every word. `isExact` tells one that has these words and no others. */
export function findTexts(
  index: WordIndex,
  words: string[],
  leeway: Leeway,
  visit: (text: number, isExact: boolean) => void,
): void {
  if (leeway === 'MISSPELT' && words.length > MOST_FORGIVEN_WORDS) return;
  const signature = words.reduce((sum, word) => (sum + hashOf(Buffer.from(word))) | 0, 0);
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  index.forEach(({ words: stored, offsets, holders, signatures }, segment) => {
    const matched = new Uint16Array(signatures.length);
    let left = words.length === 0 ? [...signatures.keys()] : [];
    for (const [rank, asked] of longestFirst.entries()) {
      left = [];
      for (const word of matchingWords(stored, asked, leeway)) {
        for (let at = offsets[word]; at < offsets[word + 1]; at++) {
          if (matched[holders[at]] !== rank) continue;
          matched[holders[at]]++;
          left.push(holders[at]);
        }
      }
      if (left.length === 0) return;
    }
    for (const text of Uint16Array.from(left).sort())
      visit(segment * TEXTS_A_SEGMENT + text, words.length > 0 && signatures[text] === signature);
  });
}

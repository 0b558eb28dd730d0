import { groupPositions, IntColumn, invert } from '../../corpus/columns/lists.js';
import { foldName } from '../../corpus/records/names.js';
import { StringsBuilder, StringTableBuilder, type Strings } from '../../corpus/columns/strings.js';

/** So many texts have places of 16 bits, and no index grows with the corpus beyond one array's limit. */
export const TEXTS_A_SEGMENT = 65_536;

/** The folded words of some consecutive texts, and which of the texts have each. */
export interface Segment {
  /** In order of `bucketOf`. */
  words: Strings;
  /** Word i is in the texts `holders[offsets[i] … offsets[i + 1])`. */
  offsets: Int32Array;
  holders: Uint16Array;
  /** For each text, the sum of its distinct words' hashes, which tells an exact match without reading it. */
  signatures: Int32Array;
}

export type WordIndex = Segment[];

/** A word's first two bytes. */
export const bucketOf = (bytes: Buffer, from: number, to: number): number =>
  256 * bytes[from] + (to - from > 1 ? bytes[from + 1] : 0);

export function hashOf(bytes: Buffer, from = 0, to = bytes.length): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x9e3779b1) ^ (hash >>> 15);
  return hash;
}

const SPACE = 32;

/** What `foldName` makes of each byte, or 0 where that is not one byte. */
const FOLDED_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const folded = foldName(`a${String.fromCharCode(byte)}a`);
  return byte < 128 && folded.length === 3 ? folded.charCodeAt(1) : 0;
});

/** Plain texts, which are most, are folded in place. */
function foldedBytes(text: string): Buffer {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at++) {
    if ((bytes[at] = FOLDED_BYTES[bytes[at]]) === 0) return Buffer.from(foldName(text));
  }
  return bytes;
}

/** Indexes the texts from `start` up to but not including `end`. */
export function segmentOf(start: number, end: number, textAt: (index: number) => string): Segment {
  const table = new StringTableBuilder();
  const [items, lastText, hashes] = [new IntColumn(), new IntColumn(), new IntColumn()];
  const [ends, signatures] = [new Int32Array(end - start + 1), new Int32Array(end - start)];
  const bounds = new Int32Array(2);
  for (let text = 0; text < end - start; text++) {
    const bytes = foldedBytes(textAt(start + text));
    const source = { bytes, offsets: bounds };
    for (let from = 0, to = 0; from < bytes.length; from = ++to) {
      while (to < bytes.length && bytes[to] !== SPACE) to++;
      if (to === from) continue;
      bounds[0] = from;
      bounds[1] = to;
      const word = table.copy(source, 0);
      if (word === lastText.length) {
        lastText.push(-1);
        hashes.push(hashOf(bytes, from, to));
      }
      if (lastText.values[word] === text) continue;
      lastText.values[word] = text;
      items.push(word);
      signatures[text] += hashes.values[word];
    }
    ends[text + 1] = items.length;
  }
  const unsorted = table.finish();
  const buckets = new Int32Array(table.count).map((_, word) =>
    bucketOf(unsorted.bytes, unsorted.offsets[word], unsorted.offsets[word + 1]),
  );
  const [words, placeOf] = [new StringsBuilder(), new Int32Array(table.count)];
  for (const word of groupPositions(buckets, 2 ** 16).items) placeOf[word] = words.copy(unsorted, word);
  const holders = invert({ offsets: ends, items: items.finish().map((word) => placeOf[word]) }, table.count);
  return {
    words: words.finish(),
    offsets: holders.offsets,
    holders: new Uint16Array(holders.items),
    signatures,
  };
}

/** One value for each segment of `count` texts. */
export const bySegment = <Value>(count: number, make: (start: number, end: number) => Value): Value[] =>
  Array.from({ length: Math.ceil(count / TEXTS_A_SEGMENT) }, (_, at) =>
    make(at * TEXTS_A_SEGMENT, Math.min(count, (at + 1) * TEXTS_A_SEGMENT)),
  );

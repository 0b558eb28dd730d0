import { NONE } from '../columns/lists.js';

/**
 * A concept key as two polynomial hashes. The hash of a phrase follows from those of its words, so a text is read
 * without building a string for each run of words.
 */
export interface KeyHash {
  first: number;
  second: number;
}

/** With what a hash is multiplied when this key is appended to it. */
export interface WordHash extends KeyHash {
  firstShift: number;
  secondShift: number;
}

// Stored tables depend on these, so a change needs a new import.
const FIRST_BASE = 0x01000193;
const SECOND_BASE = 0x2f0b4c47;

export function hashOfKey(key: string): WordHash {
  const hash = { first: 0, second: 0, firstShift: 1, secondShift: 1 };
  for (let at = 0; at < key.length; at++) {
    hash.first = (Math.imul(hash.first, FIRST_BASE) + key.charCodeAt(at)) | 0;
    hash.second = (Math.imul(hash.second, SECOND_BASE) + key.charCodeAt(at)) | 0;
    hash.firstShift = Math.imul(hash.firstShift, FIRST_BASE);
    hash.secondShift = Math.imul(hash.secondShift, SECOND_BASE);
  }
  return hash;
}

/** From keys to phrases, by open addressing. */
export interface PhraseKeys {
  /** For each slot, 0 or some bits of its key. Most searches fail, and these are few enough to stay in the cache. */
  tags: Uint8Array;
  /** For each slot, a key's two hashes and its phrase. */
  entries: Int32Array;
}

const ENTRY = 3;

export const emptyKeys = (slotCount: number): PhraseKeys => ({
  tags: new Uint8Array(slotCount),
  entries: new Int32Array(ENTRY * slotCount),
});

const tagOf = (second: number) => (second & 0x7f) | 0x80;

/** The slot that holds a key, or the empty one where it belongs. */
function slotOf({ tags, entries }: PhraseKeys, first: number, second: number): number {
  const mask = tags.length - 1;
  const mixed = Math.imul(first ^ (first >>> 15), 0x85ebca6b);
  const tag = tagOf(second);
  let slot = (mixed ^ (mixed >>> 13)) & mask;
  for (; tags[slot] !== 0; slot = (slot + 1) & mask) {
    if (tags[slot] === tag && entries[ENTRY * slot] === first && entries[ENTRY * slot + 1] === second) break;
  }
  return slot;
}

export function phraseOfKey(keys: PhraseKeys, first: number, second: number): number {
  const slot = slotOf(keys, first, second);
  return keys.tags[slot] === 0 ? NONE : keys.entries[ENTRY * slot + 2];
}

/** Acronyms have keys apart, so that "SET" is found where "set" is not. */
export const asAcronym = ({ first, second }: KeyHash): KeyHash => ({ first, second: ~second });

export const phraseOfAcronym = (keys: PhraseKeys, first: number, second: number): number =>
  phraseOfKey(keys, first, ~second);

function put(keys: PhraseKeys, first: number, second: number, phrase: number): void {
  const slot = slotOf(keys, first, second);
  keys.tags[slot] = tagOf(second);
  keys.entries[ENTRY * slot] = first;
  keys.entries[ENTRY * slot + 1] = second;
  keys.entries[ENTRY * slot + 2] = phrase;
}

export class PhraseKeysBuilder {
  keys = emptyKeys(1024);
  private count = 0;

  /** The first phrase to claim a key keeps it. Returns that one. */
  add({ first, second }: KeyHash, phrase: number): number {
    const holder = phraseOfKey(this.keys, first, second);
    if (holder !== NONE) return holder;
    put(this.keys, first, second, phrase);
    if (2 * ++this.count > this.keys.tags.length) this.enlarge();
    return phrase;
  }

  private enlarge(): void {
    const { tags, entries } = this.keys;
    this.keys = emptyKeys(2 * tags.length);
    for (let slot = 0, at = 0; slot < tags.length; slot++, at += ENTRY) {
      if (tags[slot] !== 0) put(this.keys, entries[at], entries[at + 1], entries[at + 2]);
    }
  }
}

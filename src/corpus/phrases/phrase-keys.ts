import { NONE } from '../lists.js';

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

/** From keys to phrases, by open addressing. A slot is a key's two hashes and its phrase, or `NONE`. */
export type PhraseKeys = Int32Array;

const SLOT = 3;

function placeOf(keys: PhraseKeys, first: number, second: number): number {
  const mask = keys.length / SLOT - 1;
  const mixed = Math.imul(first ^ (first >>> 15), 0x85ebca6b);
  for (let slot = (mixed ^ (mixed >>> 13)) & mask; ; slot = (slot + 1) & mask) {
    const at = SLOT * slot;
    if (keys[at + 2] === NONE || (keys[at] === first && keys[at + 1] === second)) return at;
  }
}

export const phraseOfKey = (keys: PhraseKeys, first: number, second: number): number =>
  keys[placeOf(keys, first, second) + 2];

/** Acronyms have keys apart, so that "SET" is found where "set" is not. */
export const asAcronym = ({ first, second }: KeyHash): KeyHash => ({ first, second: ~second });

export const phraseOfAcronym = (keys: PhraseKeys, first: number, second: number): number =>
  phraseOfKey(keys, first, ~second);

export class PhraseKeysBuilder {
  keys: PhraseKeys = new Int32Array(SLOT * 1024).fill(NONE);
  private count = 0;

  /** The first phrase to claim a key keeps it. Returns that one. */
  add({ first, second }: KeyHash, phrase: number): number {
    const at = placeOf(this.keys, first, second);
    if (this.keys[at + 2] !== NONE) return this.keys[at + 2];
    this.keys.set([first, second, phrase], at);
    if (2 * SLOT * ++this.count > this.keys.length) this.enlarge();
    return phrase;
  }

  private enlarge(): void {
    const old = this.keys;
    this.keys = new Int32Array(2 * old.length).fill(NONE);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] === NONE) continue;
      const to = placeOf(this.keys, old[at], old[at + 1]);
      for (let part = 0; part < SLOT; part++) this.keys[to + part] = old[at + part];
    }
  }
}

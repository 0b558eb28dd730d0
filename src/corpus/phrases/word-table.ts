import { wordOf, type Word } from './word.js';

const SLOT_BITS = 17;
const SLOTS = 2 ** SLOT_BITS;
const MOST_WORDS = 0.7 * SLOTS;

/** A slot has a spelling's two hashes, 1 more than the word's kind, and then the word's other fields. */
const WIDTH = 8;

/**
 * Remembers the words that it has studied. Looking words up is most of reading a text, and most of that is waiting
 * for memory. So all that is known of a word lies in one line of the processor's cache.
 */
export class WordTable {
  private readonly slots = new Int32Array(WIDTH * SLOTS);
  private count = 0;

  /** Fills in the word with these hashes of its spelling. Returns false if it has not been studied. */
  read(hash: number, check: number, word: Word): boolean {
    const { slots } = this;
    const at = this.placeOf(hash, check);
    word.kind = slots[at + 2] - 1;
    word.english = slots[at + 3];
    word.first = slots[at + 4];
    word.second = slots[at + 5];
    word.firstShift = slots[at + 6];
    word.secondShift = slots[at + 7];
    return word.kind >= 0;
  }

  study(hash: number, check: number, written: string): void {
    if (++this.count > MOST_WORDS) {
      this.slots.fill(0);
      this.count = 1;
    }
    const { kind, english, first, second, firstShift, secondShift } = wordOf(written);
    this.slots.set(
      [hash, check, kind + 1, english, first, second, firstShift, secondShift],
      this.placeOf(hash, check),
    );
  }

  /** Where the slot starts that holds a spelling, or the empty one where it belongs. */
  private placeOf(hash: number, check: number): number {
    const { slots } = this;
    let at = WIDTH * (Math.imul(hash ^ check, 0x9e3779b1) >>> (32 - SLOT_BITS));
    while (slots[at + 2] !== 0 && (slots[at] !== hash || slots[at + 1] !== check))
      at = (at + WIDTH) & (slots.length - 1);
    return at;
  }
}

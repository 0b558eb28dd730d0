import { UserError } from '../../common/errors.js';
import { IntColumn, NONE } from './lists.js';

/** Many strings as one run of UTF-8, so that millions cost the garbage collector nothing. */
export interface Strings {
  bytes: Buffer;
  offsets: Int32Array;
}

/** Distinct strings, with a hash index that is stored with them. */
export interface StringTable extends Strings {
  /** Open addressing; each slot holds an index or `NONE`. */
  slots: Int32Array;
}

const MOST_BYTES = 2 ** 31 - 1;

export const stringCount = (strings: Strings): number => strings.offsets.length - 1;

export const stringAt = ({ bytes, offsets }: Strings, index: number): string =>
  bytes.toString(undefined, offsets[index], offsets[index + 1]);

export const firstStrings = ({ bytes, offsets }: Strings, count: number): Strings => ({
  bytes: bytes.subarray(0, offsets[count]),
  offsets: offsets.subarray(0, count + 1),
});

/** No search for a string passes the slot of a later one, so those can simply be emptied. */
export const firstOfTable = (table: StringTable, count: number): StringTable => ({
  ...firstStrings(table, count),
  slots: table.slots.map((index) => (index < count ? index : NONE)),
});

/** A longer text is worth a call into the runtime. */
const SHORT_TEXT = 64;
const shortText = Buffer.alloc(3 * SHORT_TEXT);

/** Writes `text` at `start`, and returns where it ends. */
function encode(text: string, bytes: Buffer, start: number): number {
  let at = 0;
  if (text.length <= SHORT_TEXT)
    for (let code; at < text.length && (code = text.charCodeAt(at)) < 128; at++) bytes[start + at] = code;
  return start + (at === text.length ? at : bytes.write(text, start));
}

/** The index of `text`, or `NONE`. */
export function indexOfString({ bytes, offsets, slots }: StringTable, text: string): number {
  const wanted = text.length <= SHORT_TEXT ? shortText : Buffer.from(text);
  const end = wanted === shortText ? encode(text, wanted, 0) : wanted.length;
  return slots[findSlot(bytes, offsets, slots, wanted, 0, end)];
}

/** Like `indexOfString` for one of `others`, without decoding. */
export const indexOfCopy = ({ bytes, offsets, slots }: StringTable, others: Strings, index: number): number =>
  slots[findSlot(bytes, offsets, slots, others.bytes, others.offsets[index], others.offsets[index + 1])];

/** FNV-1a. Stored tables depend on it, so a change needs a migration. */
function hashOf(bytes: Buffer, from: number, to: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash ^ (hash >>> 15);
}

/** The hash index of strings that are known to be distinct. It is at most half full. */
function slotsOf({ bytes, offsets }: Strings): Int32Array {
  // Hashing first lets the processor wait for many slots at once.
  const hashes = new Int32Array(offsets.length - 1);
  for (let at = 0; at < hashes.length; at++) hashes[at] = hashOf(bytes, offsets[at], offsets[at + 1]);
  const slots = new Int32Array(2 ** Math.max(4, Math.ceil(Math.log2(2 * hashes.length)))).fill(NONE);
  const mask = slots.length - 1;
  for (let index = 0; index < hashes.length; index++) {
    let slot = hashes[index] & mask;
    while (slots[slot] !== NONE) slot = (slot + 1) & mask;
    slots[slot] = index;
  }
  return slots;
}

/** A table of some of another's strings, each at most once, in this order. */
export function tableInOrder(table: StringTable, order: Int32Array): StringTable {
  const builder = new StringsBuilder();
  for (let at = 0; at < order.length; at++) builder.copy(table, order[at]);
  const strings = builder.finish();
  return { ...strings, slots: slotsOf(strings) };
}

/** The slot that holds `wanted[from … to)`, or the empty one where it belongs. */
function findSlot(
  bytes: Buffer,
  offsets: Int32Array,
  slots: Int32Array,
  wanted: Buffer,
  from: number,
  to: number,
): number {
  const mask = slots.length - 1;
  for (let slot = hashOf(wanted, from, to) & mask; ; slot = (slot + 1) & mask) {
    const index = slots[slot];
    if (index === NONE) return slot;
    let own = offsets[index];
    if (offsets[index + 1] - own !== to - from) continue;
    let at = from;
    while (at < to && bytes[own++] === wanted[at]) at++;
    if (at === to) return slot;
  }
}

export class StringsBuilder {
  protected bytes: Buffer;
  protected readonly offsets: IntColumn;
  protected end: number;

  /** Continues `earlier`, which is never changed. */
  constructor(earlier?: Strings) {
    this.bytes = earlier?.bytes ?? Buffer.alloc(0);
    this.offsets = new IntColumn(earlier?.offsets ?? Int32Array.of(0));
    this.end = this.bytes.length;
  }

  get count(): number {
    return this.offsets.length - 1;
  }

  /** Returns the string's index. */
  add(text: string): number {
    return this.accept(this.write(text));
  }

  /** Like `add`, without decoding. */
  copy({ bytes, offsets }: Strings, index: number): number {
    this.reserve(offsets[index + 1] - offsets[index]);
    let end = this.end;
    for (let at = offsets[index]; at < offsets[index + 1]; at++) this.bytes[end++] = bytes[at];
    return this.accept(end);
  }

  at(index: number): string {
    return this.bytes.toString('utf8', this.offsets.values[index], this.offsets.values[index + 1]);
  }

  finish(): Strings {
    return { bytes: this.bytes.subarray(0, this.end), offsets: this.offsets.finish() };
  }

  /** Keeps the bytes written up to `end` as the next string. */
  protected accept(end: number): number {
    this.offsets.push((this.end = end));
    return this.count - 1;
  }

  /** Writes `text` after the last string, and returns where it ends. */
  protected write(text: string): number {
    this.reserve(3 * text.length);
    return encode(text, this.bytes, this.end);
  }

  private reserve(length: number): void {
    if (this.end + length <= this.bytes.length) return;
    if (this.end + length > MOST_BYTES) {
      throw new UserError(
        'A corpus holds at most 2 GB of distinct ids, and as much of each kind of name. Import fewer years.',
        'LIMIT_EXCEEDED',
      );
    }
    const larger = Buffer.allocUnsafeSlow(Math.min(MOST_BYTES, Math.ceil(1.5 * (this.end + length))));
    this.bytes.copy(larger, 0, 0, this.end);
    this.bytes = larger;
  }
}

/** Gives equal strings one index, in order of first appearance. */
export class StringTableBuilder extends StringsBuilder {
  private slots: Int32Array;

  constructor(earlier?: StringTable) {
    super(earlier);
    this.slots = earlier?.slots.slice() ?? new Int32Array(16).fill(NONE);
  }

  indexOf(text: string): number {
    const end = this.write(text);
    return this.slots[this.slotOf(this.end, end)];
  }

  override finish(): StringTable {
    return { ...super.finish(), slots: this.slots };
  }

  protected override accept(end: number): number {
    const slot = this.slotOf(this.end, end);
    if (this.slots[slot] !== NONE) return this.slots[slot];
    const index = (this.slots[slot] = super.accept(end));
    if (2 * this.count > this.slots.length) this.slots = slotsOf(super.finish());
    return index;
  }

  private slotOf(from: number, to: number): number {
    return findSlot(this.bytes, this.offsets.values, this.slots, this.bytes, from, to);
  }
}

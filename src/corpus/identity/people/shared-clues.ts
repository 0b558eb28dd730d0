import { IntColumn, NONE } from '../../columns/lists.js';
import type { Block, Career } from './career.js';
import { CO_AUTHOR, INSTITUTION, KIND_BITS, KINDS_OF_CLUE, type Clues } from './clues.js';
import { WEIGHTS } from './weights.js';

/** A clue of each kind links a career to this many of the others that have it, which keeps the work linear. */
const MOST_LINKS = [6, 6, 3, 3];
/** In a small corpus nothing is rare, so the count of papers starts here. */
const UNSEEN_PAPERS = 1000;

/** What it says against one person that two careers have co-authors or institutions, but none in common. */
export function againstUnshared(
  one: Career,
  other: Career,
  shareCoAuthor = false,
  shareInstitution = false,
): number {
  const both = one.kindsOfClue & other.kindsOfClue;
  const size = Math.min(one.size, other.size);
  return (
    (both & (1 << CO_AUTHOR) && !shareCoAuthor && size > 1 ? WEIGHTS.noCoAuthor * Math.log(size) : 0) +
    (both & (1 << INSTITUTION) && !shareInstitution ? WEIGHTS.otherInstitutions : 0)
  );
}

const atLeast = <Column extends Int32Array | Float32Array>(column: Column, length: number): Column =>
  column.length >= length ? column : new (column.constructor as new (length: number) => Column)(2 * length);

/** Finds the pairs of careers in a block that share clues, without comparing all pairs. Its arrays serve every block. */
export class SharedClues {
  /** The block's clues, place after place, and where those of each place start. */
  private readonly found = new IntColumn();
  private readonly starts = new IntColumn();
  /** A hash table from a clue to its number within the block. */
  private slots = new Int32Array(0);
  /** By that number: the clue, the last career or entry that has it, and its rarity, which is 0 until two share it. */
  private clueOf = new Int32Array(0);
  private last = new Int32Array(0);
  private rarities = new Float32Array(0);
  private clueCount = 0;
  /** Each clue's careers, as a chain. */
  private careerOfEntry = new Int32Array(0);
  private entryBefore = new Int32Array(0);
  private sums = new Float32Array(0);
  private met = new Int32Array(0);
  private lastMet = new Int32Array(0);
  private lengths = new Float32Array(0);

  constructor(private readonly clues: Clues) {}

  /** Keeps, for each place of a block, the clues that another career has too. */
  gather(block: Block): void {
    const { clues, found, starts } = this;
    clues.collect(block, found, starts);
    const bits = 33 - Math.clz32(found.length);
    const slots = (this.slots = atLeast(this.slots, 1 << bits)).fill(NONE, 0, 1 << bits);
    const clueOf = (this.clueOf = atLeast(this.clueOf, found.length));
    const last = (this.last = atLeast(this.last, found.length));
    const rarities = (this.rarities = atLeast(this.rarities, found.length));
    const { values } = found;
    const mask = (1 << bits) - 1;
    let count = 0;
    const start = starts.values;
    for (let place = 0; place < block.careerAt.length; place++) {
      const career = block.careerAt[place];
      for (let at = start[place]; at < start[place + 1]; at++) {
        const clue = values[at];
        let slot = Math.imul(clue, 0x9e3779b1) >>> (32 - bits);
        while (slots[slot] !== NONE && clueOf[slots[slot]] !== clue) slot = (slot + 1) & mask;
        let own = slots[slot];
        if (own === NONE) {
          own = slots[slot] = count++;
          clueOf[own] = clue;
          rarities[own] = 0;
        } else if (last[own] === career.firstPlace) own = NONE;
        else rarities[own] = 1;
        if (own !== NONE) last[own] = career.firstPlace;
        values[at] = own;
        career.kindsOfClue |= 1 << (clue & KIND_BITS);
      }
    }
    for (let own = 0; own < count; own++) if (rarities[own] > 0) rarities[own] = clues.countOf(clueOf[own]);
    for (let own = 0; own < count; own++)
      if (rarities[own] > 0) rarities[own] = Math.log((clues.paperCount + UNSEEN_PAPERS) / rarities[own]);
    let kept = 0;
    for (let place = 1, at = 0; place < starts.length; start[place++] = kept) {
      for (; at < start[place]; at++)
        if (values[at] !== NONE && rarities[values[at]] > 0) values[kept++] = values[at];
    }
    found.length = kept;
    this.clueCount = count;
  }

  /** Careers of like names should be neighbours. `visit` gets indexes, and the log odds that the clues add. */
  forEachPair(
    { next }: Block,
    careers: Career[],
    visit: (earlier: number, later: number, evidence: number) => void,
  ): void {
    const {
      clueOf,
      rarities,
      found: { values },
      starts: { values: start },
    } = this;
    const last = this.last.fill(NONE, 0, this.clueCount);
    const careerOfEntry = (this.careerOfEntry = atLeast(this.careerOfEntry, this.found.length));
    const entryBefore = (this.entryBefore = atLeast(this.entryBefore, this.found.length));
    const sums = (this.sums = atLeast(this.sums, KINDS_OF_CLUE * careers.length));
    const met = (this.met = atLeast(this.met, careers.length));
    const lastMet = (this.lastMet = atLeast(this.lastMet, careers.length)).fill(NONE, 0, careers.length);
    const lengths = (this.lengths = atLeast(this.lengths, careers.length));
    for (let index = 0, entryCount = 0; index < careers.length; index++) {
      const career = careers[index];
      // Long careers share something by chance.
      lengths[index] = career.size === 1 ? 0 : Math.log(career.size);
      let metCount = 0;
      for (let place = career.firstPlace; place !== NONE; place = next[place]) {
        for (let at = start[place]; at < start[place + 1]; at++) {
          const clue = values[at];
          let entry = last[clue];
          if (entry !== NONE && careerOfEntry[entry] === index) continue;
          careerOfEntry[entryCount] = index;
          entryBefore[entryCount] = entry;
          last[clue] = entryCount++;
          const kind = clueOf[clue] & KIND_BITS;
          for (
            let links = 0;
            entry !== NONE && links < MOST_LINKS[kind];
            links++, entry = entryBefore[entry]
          ) {
            const other = careerOfEntry[entry];
            if (lastMet[other] !== index) met[metCount++] = other;
            lastMet[other] = index;
            sums[KINDS_OF_CLUE * other + kind] += Math.max(
              0,
              rarities[clue] - Math.max(lengths[index], lengths[other]),
            );
          }
        }
      }
      for (let at = 0; at < metCount; at++)
        visit(met[at], index, this.takeEvidence(career, careers[met[at]], KINDS_OF_CLUE * met[at]));
    }
  }

  /** What the sums from `start` on add up to. They are left at 0. */
  private takeEvidence(one: Career, other: Career, start: number): number {
    const { sums } = this;
    let evidence = againstUnshared(one, other, sums[start + CO_AUTHOR] > 0, sums[start + INSTITUTION] > 0);
    for (let kind = 0; kind < KINDS_OF_CLUE; kind++) {
      evidence += Math.min(WEIGHTS.mostOfKind[kind], WEIGHTS.shareOfKind[kind] * sums[start + kind]);
      sums[start + kind] = 0;
    }
    return evidence;
  }
}

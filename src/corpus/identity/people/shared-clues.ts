import { IntColumn, NONE } from '../../lists.js';
import type { Career } from './career.js';
import { CO_AUTHOR, INSTITUTION, KINDS_OF_CLUE, type Clues } from './clues.js';
import { WEIGHTS } from './weights.js';

/** A clue links a career to this many of the others that have it, which keeps the work linear. */
const MOST_LINKS = 8;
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
  return (
    (both & (1 << CO_AUTHOR) && !shareCoAuthor
      ? WEIGHTS.noCoAuthor * Math.log(Math.min(one.size, other.size))
      : 0) + (both & (1 << INSTITUTION) && !shareInstitution ? WEIGHTS.otherInstitutions : 0)
  );
}

/** Finds the pairs of careers in a block that share clues, without comparing all pairs. */
export class SharedClues {
  /** For each clue, the last entry that has it. Entries of earlier blocks lie below `firstEntry`. */
  private readonly lastEntry: Int32Array;
  private firstEntry = 0;
  private readonly careerOfEntry = new IntColumn();
  private readonly entryBefore = new IntColumn();

  constructor(
    private readonly clues: Clues,
    private readonly paperOf: Int32Array,
  ) {
    this.lastEntry = new Int32Array(clues.counts.length).fill(NONE);
  }

  /** Careers of like names should be neighbours. `visit` gets indexes, and the log odds that the clues add. */
  forEachPair(careers: Career[], visit: (earlier: number, later: number, evidence: number) => void): void {
    const { clues, lastEntry, careerOfEntry, entryBefore } = this;
    const first = this.startEntries();
    const sums = new Float32Array(KINDS_OF_CLUE * careers.length);
    const lastMet = new Int32Array(careers.length).fill(NONE);
    // Long careers share something by chance.
    const lengths = new Float32Array(careers.length).map((_, at) => Math.log(careers[at].size));
    careers.forEach((career, index) => {
      const found: number[] = [];
      const met: number[] = [];
      for (const authorship of career.authorships) clues.collect(authorship, this.paperOf[authorship], found);
      for (const clue of found) {
        const kind = clues.kindOf(clue);
        career.kindsOfClue |= 1 << kind;
        let entry = Math.max(NONE, lastEntry[clue] - first);
        if (entry !== NONE && careerOfEntry.values[entry] === index) continue;
        lastEntry[clue] = first + careerOfEntry.length;
        careerOfEntry.push(index);
        entryBefore.push(entry);
        if (entry === NONE) continue;
        const rarity = Math.log((clues.paperCount + UNSEEN_PAPERS) / clues.counts[clue]);
        for (
          let links = 0;
          entry !== NONE && links < MOST_LINKS;
          links++, entry = entryBefore.values[entry]
        ) {
          const other = careerOfEntry.values[entry];
          if (lastMet[other] !== index) met.push(other);
          lastMet[other] = index;
          sums[KINDS_OF_CLUE * other + kind] += Math.max(
            0,
            rarity - Math.max(lengths[index], lengths[other]),
          );
        }
      }
      for (const other of met) {
        const base = KINDS_OF_CLUE * other;
        let evidence = againstUnshared(
          career,
          careers[other],
          sums[base + CO_AUTHOR] > 0,
          sums[base + INSTITUTION] > 0,
        );
        for (let kind = 0, at = base; kind < KINDS_OF_CLUE; kind++, at++) {
          evidence += Math.min(WEIGHTS.mostOfKind[kind], WEIGHTS.shareOfKind[kind] * sums[at]);
          sums[at] = 0;
        }
        visit(other, index, evidence);
      }
    });
  }

  private startEntries(): number {
    this.firstEntry += this.careerOfEntry.length;
    this.careerOfEntry.length = this.entryBefore.length = 0;
    if (this.firstEntry < 2 ** 30) return this.firstEntry;
    this.lastEntry.fill(NONE);
    return (this.firstEntry = 0);
  }
}

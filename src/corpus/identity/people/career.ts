import type { BlockName } from './name-odds.js';

/** Authorships of one block that are taken to be one person's. */
export class Career {
  readonly names: BlockName[] = [];
  readonly authorships: number[] = [];
  /** Those that another career of the block has too. */
  readonly clues: number[] = [];
  firstYear = Infinity;
  lastYear = -Infinity;
  /** Those of its papers that have another author of the block, who is someone else. */
  sharedPapers: Set<number> | null = null;
  /** Bit by bit, the kinds of clue that its papers have. */
  kindsOfClue = 0;
  /** Two careers that are both settled are not compared again. */
  isSettled = true;
  /** Whether it is from another block, and is here under another reading of its name. */
  isGuest = false;
  /** The career that took this one in. */
  private heir: Career | null = null;

  constructor(readonly person: number) {}

  get current(): Career {
    return this.heir ? (this.heir = this.heir.current) : this;
  }

  get size(): number {
    return this.authorships.length;
  }

  add(authorship: number, name: BlockName, year: number): void {
    this.authorships.push(authorship);
    if (!this.names.includes(name)) this.names.push(name);
    this.firstYear = Math.min(this.firstYear, year);
    this.lastYear = Math.max(this.lastYear, year);
  }

  sharesAPaperWith({ sharedPapers: theirs }: Career): boolean {
    const own = this.sharedPapers;
    if (!own || !theirs) return false;
    const [fewer, more] = own.size < theirs.size ? [own, theirs] : [theirs, own];
    for (const paper of fewer) if (more.has(paper)) return true;
    return false;
  }

  takeIn(other: Career): void {
    other.heir = this;
    for (const authorship of other.authorships) this.authorships.push(authorship);
    for (const clue of other.clues) this.clues.push(clue);
    this.kindsOfClue |= other.kindsOfClue;
    for (const name of other.names) if (!this.names.includes(name)) this.names.push(name);
    for (const paper of other.sharedPapers ?? []) (this.sharedPapers ??= new Set()).add(paper);
    this.firstYear = Math.min(this.firstYear, other.firstYear);
    this.lastYear = Math.max(this.lastYear, other.lastYear);
    this.isSettled &&= other.isSettled;
    this.isGuest ||= other.isGuest;
  }
}

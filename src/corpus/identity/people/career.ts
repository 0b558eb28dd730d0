import { NONE } from '../../columns/lists.js';
import { highestOdds, nameOdds, type BlockName } from './name-odds.js';

/** The names of a career. Careers of one spelling share it, and with it the odds that were last worked out. */
export class CareerNames {
  readonly highestOdds: number = -Infinity;
  private lastOther: CareerNames | null = null;
  private lastOdds = -Infinity;

  constructor(
    private readonly names: BlockName[],
    private readonly familySize: number,
  ) {
    for (const name of names) this.highestOdds = Math.max(this.highestOdds, highestOdds(name, familySize));
  }

  oddsWith(other: CareerNames): number {
    if (other !== this.lastOther) this.lastOdds = nameOdds(this.names, other.names, this.familySize);
    this.lastOther = other;
    return this.lastOdds;
  }

  plus(other: CareerNames): CareerNames {
    const isNew = (name: BlockName) => !this.names.includes(name);
    if (other === this || !other.names.some(isNew)) return this;
    return new CareerNames([...this.names, ...other.names.filter(isNew)], this.familySize);
  }
}

/** The authorships of one family name and initial that are being sorted. A place is an index into these columns. */
export interface Block {
  authorships: number[];
  papers: number[];
  /** The career that each place started in. */
  careerAt: Career[];
  /** The next place of the same career, or `NONE`. */
  next: number[];
  careers: Career[];
}

/** Authorships of one block that are taken to be one person's. */
export class Career {
  size = 0;
  firstPlace = NONE;
  private lastPlace = NONE;
  firstYear = 0;
  lastYear = 0;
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

  /** `person` is `NONE` until one is needed, since most careers are soon taken in. */
  constructor(
    private readonly block: Block,
    public names: CareerNames,
    public person: number,
  ) {}

  get current(): Career {
    return this.heir ? (this.heir = this.heir.current) : this;
  }

  /** Adds the block's next place. */
  add(names: CareerNames, year: number): void {
    const place = this.block.careerAt.push(this) - 1;
    this.block.next.push(NONE);
    if (this.size++ === 0) {
      this.firstPlace = place;
      this.firstYear = this.lastYear = year;
    } else this.block.next[this.lastPlace] = place;
    this.lastPlace = place;
    this.extend(names, year, year);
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
    this.block.next[this.lastPlace] = other.firstPlace;
    this.lastPlace = other.lastPlace;
    this.size += other.size;
    this.extend(other.names, other.firstYear, other.lastYear);
    if (this.person === NONE) this.person = other.person;
    this.kindsOfClue |= other.kindsOfClue;
    other.sharedPapers?.forEach((paper) => (this.sharedPapers ??= new Set()).add(paper));
    this.isSettled &&= other.isSettled;
    this.isGuest ||= other.isGuest;
  }

  private extend(names: CareerNames, firstYear: number, lastYear: number): void {
    this.names = this.names.plus(names);
    this.firstYear = Math.min(this.firstYear, firstYear);
    this.lastYear = Math.max(this.lastYear, lastYear);
  }
}

import { IntColumn, NONE } from '../../columns/lists.js';
import { DisjointSets } from '../disjoint-sets.js';

/** What may be known of a person, as bits. A join keeps those of both. */
const [GUESSED, KEPT] = [1, 2];

/** The people found so far. Each may have an id from a source and an ORCID, given as numbers. */
export class People {
  private readonly sets = new DisjointSets();
  private readonly sourceIds = new IntColumn();
  private readonly orcids = new IntColumn();
  private readonly marks = new IntColumn();
  /** Pairs that were left apart, though they may be one person. */
  readonly doubts = new IntColumn();

  get count(): number {
    return this.sets.count;
  }

  add(sourceId = NONE, orcid = NONE): number {
    this.sourceIds.push(sourceId);
    this.orcids.push(orcid);
    this.marks.push(0);
    return this.sets.add();
  }

  rootOf(person: number): number {
    return this.sets.rootOf(person);
  }

  sourceIdOf(person: number): number {
    return this.sourceIds.values[this.rootOf(person)];
  }

  /** Whether a source or ORCID says that these are two people. */
  areToldApart(one: number, other: number): boolean {
    const a = this.rootOf(one);
    const b = this.rootOf(other);
    const differ = ({ values }: IntColumn) =>
      values[a] !== NONE && values[b] !== NONE && values[a] !== values[b];
    return a !== b && (differ(this.sourceIds) || differ(this.orcids));
  }

  join(kept: number, other: number): number {
    const [root, gone] = [this.rootOf(kept), this.rootOf(other)];
    if (this.sourceIds.values[root] === NONE) this.sourceIds.values[root] = this.sourceIds.values[gone];
    if (this.orcids.values[root] === NONE) this.orcids.values[root] = this.orcids.values[gone];
    this.marks.values[root] |= this.marks.values[gone];
    return this.sets.join(root, gone);
  }

  /** Records that some of a person's papers were joined on weak evidence. */
  markGuessed(person: number): void {
    this.marks.values[this.rootOf(person)] |= GUESSED;
  }

  isGuessed(person: number): boolean {
    return (this.marks.values[this.rootOf(person)] & GUESSED) !== 0;
  }

  /** Records that a person is taken over from the import before. */
  markKept(person: number): void {
    this.marks.values[this.rootOf(person)] |= KEPT;
  }

  isKept(person: number): boolean {
    return person !== NONE && (this.marks.values[this.rootOf(person)] & KEPT) !== 0;
  }
}

import { NONE } from '../../columns/lists.js';
import { DisjointSets } from '../disjoint-sets.js';

/** Distinct names, sorted into groups by one piece of evidence after another. */
export class TitleGroups {
  readonly texts: string[] = [];
  /** How often each name is used. */
  readonly uses: number[] = [];
  /** Pairs of names that were left apart, though they may be one thing. */
  readonly doubts: { first: number; second: number; reason: string }[] = [];
  private readonly indexOfText = new Map<string, number>();
  private readonly sets = new DisjointSets();
  private readonly totals: number[] = [];
  private readonly reasons = new Map<number, string>();
  /** For each group, what sources know it as: by scheme, its id. */
  private readonly marks = new Map<number, Map<string, string>>();

  indexOf(text: string): number {
    return this.indexOfText.get(text) ?? NONE;
  }

  add(text: string, uses: number): number {
    let name = this.indexOf(text);
    if (name === NONE) {
      this.indexOfText.set(text, (name = this.sets.add()));
      this.texts.push(text);
      this.uses.push(0);
      this.totals.push(0);
    }
    this.uses[name] += uses;
    this.totals[this.groupOf(name)] += uses;
    return name;
  }

  groupOf(name: number): number {
    return this.sets.rootOf(name);
  }

  /** The uses of all the names in this one's group. */
  totalOf(name: number): number {
    return this.totals[this.groupOf(name)];
  }

  /** Two groups with different values in one scheme are never joined. */
  mark(name: number, scheme: string, value: string): void {
    const group = this.groupOf(name);
    this.marks.set(group, (this.marks.get(group) ?? new Map<string, string>()).set(scheme, value));
  }

  isMarked(name: number): boolean {
    return this.marks.has(this.groupOf(name));
  }

  areToldApart(one: number, other: number): boolean {
    const own = this.marks.get(this.groupOf(one));
    const theirs = own && this.marks.get(this.groupOf(other));
    return (
      own !== undefined &&
      theirs !== undefined &&
      [...own].some(([scheme, value]) => (theirs.get(scheme) ?? value) !== value)
    );
  }

  /** Returns whether they are now in one group. */
  join(one: number, other: number, reason: string): boolean {
    if (this.groupOf(one) === this.groupOf(other)) return true;
    const [small, large] = this.totalOf(one) <= this.totalOf(other) ? [one, other] : [other, one];
    const [gone, kept] = [this.groupOf(small), this.groupOf(large)];
    if (this.areToldApart(gone, kept)) return false;
    for (const [scheme, value] of this.marks.get(gone) ?? []) this.mark(kept, scheme, value);
    this.totals[kept] += this.totals[gone];
    this.sets.join(kept, gone);
    for (const name of [small, gone]) if (!this.reasons.has(name)) this.reasons.set(name, reason);
    return true;
  }

  reasonOf(name: number): string | undefined {
    return this.reasons.get(name);
  }
}

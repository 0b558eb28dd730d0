import { indexes, IntColumn } from '../columns/lists.js';

/** Sets of numbers that can be joined. Each set is named by one of its members, its root. */
export class DisjointSets {
  private readonly parents: IntColumn;

  constructor(count = 0) {
    this.parents = new IntColumn(indexes(count));
  }

  get count(): number {
    return this.parents.length;
  }

  /** Returns the new member, which is in a set of its own. */
  add(): number {
    this.parents.push(this.count);
    return this.count - 1;
  }

  rootOf(member: number): number {
    const parents = this.parents.values;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  /** Returns the root, which stays that of `kept`. */
  join(kept: number, other: number): number {
    const root = this.rootOf(kept);
    this.parents.values[this.rootOf(other)] = root;
    return root;
  }
}

import { listCount, NONE, type Lists } from '../corpus/columns/lists.js';

function hashOf(nodes: Int32Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ nodes[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Finds equal edges among ascending lists. A `Map` of joined strings cannot hold tens of millions. */
export class EdgeSet {
  private readonly slots: Int32Array;

  constructor(private readonly edges: Lists) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * listCount(edges) + 1))).fill(NONE);
  }

  /** Adds an edge, and returns the first one added that equals it. */
  add(edge: number): number {
    const { offsets, items } = this.edges;
    const slot = this.slotOf(items, offsets[edge], offsets[edge + 1]);
    if (this.slots[slot] === NONE) this.slots[slot] = edge;
    return this.slots[slot];
  }

  has(nodes: Int32Array): boolean {
    return this.slots[this.slotOf(nodes, 0, nodes.length)] !== NONE;
  }

  private slotOf(nodes: Int32Array, from: number, to: number): number {
    const { offsets, items } = this.edges;
    const mask = this.slots.length - 1;
    for (let slot = hashOf(nodes, from, to) & mask; ; slot = (slot + 1) & mask) {
      const edge = this.slots[slot];
      if (edge === NONE) return slot;
      if (offsets[edge + 1] - offsets[edge] !== to - from) continue;
      let at = from;
      while (at < to && nodes[at] === items[offsets[edge] + at - from]) at++;
      if (at === to) return slot;
    }
  }
}

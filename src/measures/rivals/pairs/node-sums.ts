/** Positive sums for a few of many nodes. Clearing it costs only as much as filling it did. */
export class NodeSums {
  readonly sums: Float64Array;
  /** The first `size` are the nodes that have a sum, in order of first addition. */
  readonly nodes: Int32Array;
  size = 0;

  constructor(nodeCount: number) {
    this.sums = new Float64Array(nodeCount);
    this.nodes = new Int32Array(nodeCount);
  }

  add(node: number, amount: number): void {
    if (this.sums[node] === 0) this.nodes[this.size++] = node;
    this.sums[node] += amount;
  }

  clear(): void {
    while (this.size > 0) this.sums[this.nodes[--this.size]] = 0;
  }
}

/** Bins of equal width, by default over percentiles. Each holds its lower edge, and the last its upper one too. */
export class Bins {
  private readonly edges: Float64Array;
  /** Ranks are stored in single precision, and a filter by an edge compares in it. */
  private readonly singleEdges: Float32Array;
  private readonly scale: number;

  constructor(
    readonly count: number,
    from = 0,
    to = 100,
  ) {
    this.edges = Float64Array.from({ length: count + 1 }, (_, bin) => from + ((to - from) * bin) / count);
    this.edges[count] = to;
    this.singleEdges = new Float32Array(this.edges).fill(Infinity, count);
    this.scale = to > from ? count / (to - from) : 0;
  }

  of(value: number): number {
    const { edges, singleEdges, count } = this;
    const bin = Math.min(count - 1, ((value - edges[0]) * this.scale) | 0);
    // Rounding must not put a value on the other side of an edge than a filter by that edge would.
    const single = Math.fround(value);
    if (single < singleEdges[bin]) return bin - 1;
    return single >= singleEdges[bin + 1] ? bin + 1 : bin;
  }

  edgesOf(bin: number): { from: number; to: number } {
    return { from: this.edges[bin], to: this.edges[bin + 1] };
  }

  map<Row>(rowOf: (bin: number) => Row): Row[] {
    return Array.from({ length: this.count }, (_, bin) => rowOf(bin));
  }
}

export const DECILES = new Bins(10);

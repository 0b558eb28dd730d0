/** Keeps the `count` items with the highest scores, without sorting all that are offered. */
export class Leaders {
  /** An item must score above this to be kept, so callers can skip costly work on the others. */
  floor = -Infinity;
  private scoreOfItem = new Map<number, number>();

  constructor(private readonly count: number) {}

  /** Among equal scores the first offered stays ahead. An item that is offered again keeps its best score. */
  offer(item: number, score: number): void {
    if (score <= this.floor || score <= (this.scoreOfItem.get(item) ?? -Infinity)) return;
    if (this.scoreOfItem.set(item, score).size <= 2 * this.count) return;
    const kept = this.ranked();
    this.scoreOfItem = new Map(kept);
    this.floor = kept.at(-1)?.[1] ?? Infinity;
  }

  /** The best first. */
  items(): number[] {
    return this.ranked().map(([item]) => item);
  }

  private ranked(): [item: number, score: number][] {
    return [...this.scoreOfItem].sort((a, b) => b[1] - a[1]).slice(0, this.count);
  }
}

/** The positions of the `count` highest values, the highest first. Ties keep their order, and NaN is passed over. */
export function highest(values: ArrayLike<number>, count: number): number[] {
  const leaders = new Leaders(count);
  for (let at = 0; at < values.length; at++) if (values[at] > leaders.floor) leaders.offer(at, values[at]);
  return leaders.items();
}

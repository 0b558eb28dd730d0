import { NONE } from '../../corpus/columns/lists.js';

/** Gives the neighbours of each of `nodes`, which are `depth` links from the end at which the search began. */
export type Expand = (nodes: number[], depth: number) => Promise<Iterable<number>[]>;

export interface SearchEnd {
  node: number;
  expand: Expand;
}

class Search {
  /** For each node reached, the one that it was reached from. */
  readonly previous = new Map<number, number>();
  frontier: number[];
  depth = 0;

  constructor(private readonly end: SearchEnd) {
    this.previous.set(end.node, NONE);
    this.frontier = [end.node];
  }

  async advance(): Promise<void> {
    const { frontier, previous } = this;
    const lists = await this.end.expand(frontier, this.depth++);
    this.frontier = [];
    frontier.forEach((node, at) => {
      for (const neighbour of lists[at]) {
        if (previous.has(neighbour)) continue;
        previous.set(neighbour, node);
        this.frontier.push(neighbour);
      }
    });
  }

  pathBack(from: number): number[] {
    const path = [];
    for (let node = from; node !== NONE; node = this.previous.get(node) ?? NONE) path.push(node);
    return path;
  }
}

/** The nodes of a shortest chain, searched from both ends a level at a time. Null if none has `mostLinks` or fewer. */
export async function shortestChain(
  from: SearchEnd,
  to: SearchEnd,
  mostLinks: number,
): Promise<number[] | null> {
  const [forward, backward] = [new Search(from), new Search(to)];
  let meeting = from.node === to.node ? from.node : undefined;
  while (meeting === undefined) {
    const [near, far] =
      forward.frontier.length <= backward.frontier.length ? [forward, backward] : [backward, forward];
    if (near.frontier.length === 0 || forward.depth + backward.depth === mostLinks) return null;
    await near.advance();
    meeting = near.frontier.find((node) => far.previous.has(node));
  }
  return [...forward.pathBack(meeting).reverse(), ...backward.pathBack(meeting).slice(1)];
}

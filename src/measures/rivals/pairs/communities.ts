// Louvain's method (Blondel et al. 2008) on the graph in which two nodes are linked once for each pair that they
// form in a paper. It works on the bags themselves: a library would need the graph, with an object for each of
// tens of millions of links.
import type { Random } from '../../../common/random.js';
import { indexes, listCount, NONE } from '../../../corpus/columns/lists.js';
import { gatherBags, numberedInOrder, type Bags } from './bags.js';
import { NodeSums } from './node-sums.js';

function degreesOf(bags: Bags): Float64Array {
  const { offsets, items, counts } = bags;
  const degrees = new Float64Array(bags.nodeCount);
  for (let paper = 0; paper < listCount(bags); paper++) {
    let size = 0;
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) size += counts[at];
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++)
      degrees[items[at]] += counts[at] * (size - 1);
  }
  return degrees;
}

/** Each paper's communities and its members in each. These lists shrink as communities grow, and the work with them. */
class Memberships {
  private readonly communities: Int32Array;
  private readonly members: Int32Array;
  private readonly ends: Int32Array;

  constructor(private readonly bags: Bags) {
    this.communities = bags.items.slice();
    this.members = bags.counts.slice();
    this.ends = bags.offsets.slice(1);
  }

  /** Adds up a node's links to each community, leaving out those to itself. */
  tallyLinks(node: number, home: number, links: NodeSums): void {
    const { communities, members, ends } = this;
    const { offsets, counts, papers, places } = this.bags;
    for (let place = places.offsets[node]; place < places.offsets[node + 1]; place++) {
      const paper = papers[places.items[place]];
      const count = counts[places.items[place]];
      for (let at = offsets[paper], end = ends[paper]; at < end; at++) {
        const others = communities[at] === home ? members[at] - count : members[at];
        if (others > 0) links.add(communities[at], count * others);
      }
    }
  }

  move(node: number, from: number, to: number): void {
    const { counts, papers, places } = this.bags;
    for (let place = places.offsets[node]; place < places.offsets[node + 1]; place++) {
      const at = places.items[place];
      this.change(papers[at], from, -counts[at]);
      this.change(papers[at], to, counts[at]);
    }
  }

  private change(paper: number, community: number, by: number): void {
    const { communities, members, ends } = this;
    let at = this.bags.offsets[paper];
    while (at < ends[paper] && communities[at] !== community) at++;
    if (at === ends[paper]) {
      communities[ends[paper]++] = community;
      members[at] = by;
    } else if ((members[at] += by) === 0) {
      communities[at] = communities[--ends[paper]];
      members[at] = members[ends[paper]];
    }
  }
}

/** Below this gain in modularity, another round of moves is not worth its time. */
const LEAST_GAIN = 1e-3;

/** Moves each node to the neighbouring community that raises modularity most, round after round. */
function moveNodes(bags: Bags, random: Random): Int32Array {
  const degrees = degreesOf(bags);
  const total = degrees.reduce((sum, degree) => sum + degree, 0);
  const communities = indexes(bags.nodeCount);
  const memberships = new Memberships(bags);
  const masses = degrees.slice();
  const links = new NodeSums(bags.nodeCount);
  const gain = (node: number, community: number) =>
    links.sums[community] - (masses[community] * degrees[node]) / total;
  // In turn from a random start. A full shuffle would jump about in memory, which is far slower.
  const first = Math.floor(random() * bags.nodeCount);
  for (let gained = Infinity; gained > (LEAST_GAIN * total) / 2;) {
    gained = 0;
    for (let turn = 0; turn < bags.nodeCount; turn++) {
      const node = (first + turn) % bags.nodeCount;
      const home = communities[node];
      links.clear();
      memberships.tallyLinks(node, home, links);
      masses[home] -= degrees[node];
      let best = home;
      for (let at = 0; at < links.size; at++)
        if (gain(node, links.nodes[at]) > gain(node, best)) best = links.nodes[at];
      gained += gain(node, best) - gain(node, home);
      if (best !== home) memberships.move(node, home, best);
      masses[best] += degrees[node];
      communities[node] = best;
    }
  }
  return communities;
}

/** The community of each node, numbered from 0. `NONE` for one that is linked to nothing. */
export function communitiesOf(bags: Bags, random: Random): Int32Array {
  const degrees = degreesOf(bags);
  return partition(bags, random).map((community, node) => (degrees[node] > 0 ? community : NONE));
}

function partition(bags: Bags, random: Random): Int32Array {
  const { items: communities, nodeCount } = numberedInOrder(moveNodes(bags, random));
  if (nodeCount === bags.nodeCount) return communities;
  const merged = { offsets: bags.offsets, items: bags.items.map((node) => communities[node]) };
  const coarser = partition(gatherBags(merged, nodeCount, bags.counts), random);
  return communities.map((community) => coarser[community]);
}

import { seededRandom } from '../../common/random.js';
import { paperCount, type Dataset, type Period } from '../../corpus/dataset.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { facetOf, type HypergraphName } from '../hypergraphs.js';
import { scored, setScore, unscored, unscoredColumns, type Score } from '../score.js';
import { gatherBags, renumbered } from './pairs/bags.js';
import { communitiesOf } from './pairs/communities.js';
import { eachYear } from './pairs/each-year.js';
import type { Rival, RivalResult } from './rival.js';

/** The share of pairs whose communities differ. Nodes that the earlier graph lacks are left out. */
function bridgingShare(nodes: Int32Array, communities: Int32Array): Score {
  const members = new Map<number, number>();
  let [size, within] = [0, 0];
  for (const node of nodes) {
    if (node >= communities.length || communities[node] === NONE) continue;
    const others = members.get(communities[node]) ?? 0;
    members.set(communities[node], others + 1);
    within += others;
    size++;
  }
  const pairs = (size * (size - 1)) / 2;
  return size < 2 ? unscored('NO_PAIRS', size) : scored((pairs - within) / pairs, size);
}

export function fosterOn(
  dataset: Dataset,
  hypergraph: HypergraphName,
  seed: number,
  years: Iterable<Period>,
): RivalResult {
  const edges = renumbered(facetOf(dataset, hypergraph).ofPaper);
  const columns = unscoredColumns(paperCount(dataset), 'NO_EARLIER_PAPERS');
  for (const { year, start, end } of years) {
    const items = edges.items.subarray(0, edges.offsets[start]);
    if (items.length === 0) continue;
    const nodeCount = items.reduce((most, node) => Math.max(most, node)) + 1;
    const earlier = gatherBags({ offsets: edges.offsets.subarray(0, start + 1), items }, nodeCount);
    const communities = communitiesOf(earlier, seededRandom(seed, 'foster', hypergraph, year));
    for (let paper = start; paper < end; paper++) {
      setScore(columns, paper, bridgingShare(listAt(edges, paper), communities));
    }
  }
  const variant =
    'The share of pairs of distinct nodes that bridge Louvain communities of the weighted co-occurrence graph of all earlier years.';
  return { columns, about: { variant, settings: { seed, resolution: 1 } } };
}

/** Foster, Rzhetsky and Evans (2015): how much a paper bridges the clusters of earlier knowledge. */
export const foster: Rival = (dataset, { seed }, progress) => {
  const on = (hypergraph: HypergraphName) =>
    fosterOn(dataset, hypergraph, seed, eachYear(dataset, `Foster's measure of ${hypergraph}`, progress));
  return { FOSTER_CONTENT: on('content'), FOSTER_CONTEXT: on('context') };
};

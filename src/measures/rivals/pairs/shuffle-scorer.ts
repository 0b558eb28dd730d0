// The exact mean and variance of a pair's count when nodes are shuffled among the slots of each stratum.
//
// The count is Σ W_st·[s holds a]·[t holds b] over slots s ≠ t, where W_st is 1 within a paper. For s in stratum y
// and t in z, split W_st = w_yz + r_sz + r_ty + D_st into a block mean, row effects and a doubly centred rest. The
// first gives the mean. The others are uncorrelated under shuffling, so their variances add, as in Mantel's test.
import { groupPositions, listCount } from '../../../corpus/columns/lists.js';
import { gatherBags, type Bags } from './bags.js';
import type { PairScoring } from './pair-quantiles.js';

/** One slot for each reference. Paper p has those from `offsets[p]` up to `offsets[p + 1]`. */
export interface Slots {
  offsets: Int32Array;
  nodes: Int32Array;
  strata: Int32Array;
  stratumCount: number;
}

/** What the moments need to know of W. Tables are indexed by strata, and flat. */
interface Layout {
  Y: number;
  /** The number of slots in y. */
  M: Float64Array;
  w: Float64Array;
  /** G_yzv = Σ r_sz·r_sv over the slots s of y. */
  G: Float64Array;
  /** The sum of D² over the block yz. */
  D: Float64Array;
}

/** A variance below this share of the mean's square is rounding error. */
const ROUNDING = 1e-11;

const ratio = (above: number, below: number) => (below > 0 ? above / below : 0);

function layoutOf({ offsets, strata, stratumCount: Y }: Slots): Layout {
  const papers = gatherBags({ offsets, items: strata }, Y);
  const [M, S, G] = [Y, Y ** 2, Y ** 3].map((length) => new Float64Array(length));
  for (let paper = 0; paper < listCount(papers); paper++) {
    const { items, counts } = papers;
    const [from, to] = [papers.offsets[paper], papers.offsets[paper + 1]];
    for (let i = from; i < to; i++) {
      M[items[i]] += counts[i];
      for (let j = from; j < to; j++) {
        const yz = items[i] * Y + items[j];
        const pairs = counts[i] * (counts[j] - Number(i === j));
        S[yz] += pairs;
        for (let k = from; k < to; k++) G[yz * Y + items[k]] += pairs * (counts[k] - Number(i === k));
      }
    }
  }
  const span = (y: number, z: number) => M[z] - 2 * Number(y === z);
  const [w, D] = [new Float64Array(Y * Y), new Float64Array(Y * Y)];
  for (let yz = 0; yz < Y * Y; yz++) {
    const [y, z] = [Math.floor(yz / Y), yz % Y];
    w[yz] = ratio(S[yz], M[y] * (M[z] - Number(y === z)));
    for (let v = 0; v < Y; v++) {
      const centred = G[yz * Y + v] - (S[yz] * S[y * Y + v]) / M[y];
      G[yz * Y + v] = ratio(ratio(centred, span(y, z)), span(y, v));
    }
  }
  for (let yz = 0; yz < Y * Y; yz++) {
    const [y, z] = [Math.floor(yz / Y), yz % Y];
    D[yz] = S[yz] * (1 - w[yz]) - span(y, z) * G[yz * Y + z] - span(z, y) * G[(z * Y + y) * Y + y];
  }
  return { Y, M, w, G, D };
}

/** For each node, its strata and its count in each: a bag of strata. Absent nodes take no room. */
function profilesOf({ nodes, strata, stratumCount }: Slots, nodeCount: number) {
  const profileOfNode = new Int32Array(nodeCount).fill(-1);
  let count = 0;
  const owners = nodes.map((node) =>
    profileOfNode[node] < 0 ? (profileOfNode[node] = count++) : profileOfNode[node],
  );
  const { offsets, items } = groupPositions(owners, count);
  return {
    profileOfNode,
    profiles: gatherBags({ offsets, items: items.map((slot) => strata[slot]) }, stratumCount),
  };
}

/** Σ n_z·table[row + z] over the strata z of a profile. */
function weigh({ offsets, items, counts }: Bags, profile: number, table: Float64Array, row: number): number {
  let sum = 0;
  for (let at = offsets[profile]; at < offsets[profile + 1]; at++) sum += counts[at] * table[row + items[at]];
  return sum;
}

/** For each profile n and stratum y, nᵀ·G_y·n: how unevenly the slots of y are exposed to that node. */
function exposuresOf({ Y, G }: Layout, profiles: Bags): Float64Array {
  const { offsets, items, counts } = profiles;
  const exposures = new Float64Array(listCount(profiles) * Y);
  for (let profile = 0; profile < listCount(profiles); profile++) {
    for (let at = offsets[profile]; at < offsets[profile + 1]; at++) {
      for (let y = 0; y < Y; y++) {
        exposures[profile * Y + y] += counts[at] * weigh(profiles, profile, G, (y * Y + items[at]) * Y);
      }
    }
  }
  return exposures;
}

/**
 * The variance that D gives within a stratum of M slots, for each unit of D². It takes the sum of B, of B² and of
 * its rows' squared sums, where B is the symmetric matrix that marks the slots of a paired with those of b.
 */
function withinStratum(M: number, total: number, squares: number, rowSquares: number): number {
  if (M < 4) return 0;
  const centred = squares - total ** 2 / (M * (M - 1)) - (2 * (rowSquares - total ** 2 / M)) / (M - 2);
  return (2 * centred) / (M * (M - 3));
}

const zScore = (observed: number, mean: number, variance: number) =>
  variance > ROUNDING * mean ** 2 ? (observed - mean) / Math.sqrt(variance) : NaN;

/** The z-score of any pair of nodes that the slots hold. NaN where every shuffle gives the same count. */
export function shuffleScorer(slots: Slots, nodeCount: number): PairScoring['scorerOf'] {
  const layout = layoutOf(slots);
  const { Y, M, w, G, D } = layout;
  const { profileOfNode, profiles } = profilesOf(slots, nodeCount);
  const { offsets, items, counts } = profiles;
  const exposures = exposuresOf(layout, profiles);
  // Under shuffling, Σ f_s·[s holds a] over a stratum has variance |f|²·V, and covariance −f·g·n_a·n_b·C with b's.
  const C = M.map((size) => ratio(1, size * (size - 1)));
  const V = new Float64Array(items.length).map(
    (_, at) => counts[at] * (M[items[at]] - counts[at]) * C[items[at]],
  );

  // These are for the current node a, so that each b costs only as much as its own few strata.
  const [countsOfA, means, spreads] = [Y, Y, Y].map((length) => new Float64Array(length));
  const crossed = new Float64Array(Y * Y);

  function prepare(a: number): void {
    countsOfA.fill(0);
    means.fill(0);
    spreads.set(exposures.subarray(a * Y, (a + 1) * Y));
    for (let at = offsets[a]; at < offsets[a + 1]; at++) {
      const y = items[at];
      countsOfA[y] = counts[at];
      for (let z = 0; z < Y; z++) {
        means[z] += counts[at] * w[y * Y + z];
        if (z !== y) spreads[z] += V[at] * D[y * Y + z];
        crossed[y * Y + z] = weigh(profiles, a, G, (y * Y + z) * Y);
      }
    }
  }

  function scoreTwo(a: number, b: number, observed: number): number {
    let variance = 0;
    for (let at = offsets[a]; at < offsets[a + 1]; at++) variance += V[at] * exposures[b * Y + items[at]];
    for (let at = offsets[b]; at < offsets[b + 1]; at++) {
      const y = items[at];
      variance += V[at] * spreads[y];
      const both = countsOfA[y] * counts[at];
      if (both === 0) continue;
      let across = 0;
      for (let other = offsets[b]; other < at; other++) {
        const z = items[other];
        across += countsOfA[z] * counts[other] * C[z] * D[y * Y + z];
      }
      variance += 2 * both * C[y] * (across - weigh(profiles, b, crossed, y * Y));
      variance +=
        D[y * Y + y] * withinStratum(M[y], both, both / 2, (both * (countsOfA[y] + counts[at])) / 4);
    }
    return zScore(observed, weigh(profiles, b, means, 0), variance);
  }

  /** A node with itself, in ordered pairs, where a slot cannot be its own partner. */
  function scoreOne(a: number, observed: number): number {
    let [mean, variance] = [0, 0];
    for (let at = offsets[a]; at < offsets[a + 1]; at++) {
      const [y, n] = [items[at], counts[at]];
      const yy = y * Y + y;
      const exposure = exposures[a * Y + y];
      mean += n * (means[y] - w[yy]);
      variance +=
        4 * V[at] * (exposure - 2 * crossed[yy] + G[yy * Y + y]) + 2 * V[at] * (spreads[y] - exposure);
      variance += D[yy] * withinStratum(M[y], n * (n - 1), n * (n - 1), n * (n - 1) ** 2);
    }
    return zScore(2 * observed, mean, variance);
  }

  return (node) => {
    const a = profileOfNode[node];
    prepare(a);
    return (other, observed) =>
      other === node ? scoreOne(a, observed) : scoreTwo(a, profileOfNode[other], observed);
  };
}

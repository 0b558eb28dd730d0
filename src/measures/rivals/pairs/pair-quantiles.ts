import { listLength } from '../../../corpus/columns/lists.js';
import type { PaperRange } from '../../paper-range.js';
import { scored, setScore, unscored, type ScoreColumns } from '../../score.js';
import { nodesIn, placesIn, type Bags } from './bags.js';
import { NodeSums } from './node-sums.js';
import { weightedQuantile } from './weighted-quantile.js';

/** A paper with more distinct nodes is not scored, as its pairs alone would overfill a batch. */
export const MOST_NODES = 8000;

const slotCount = (size: number) => (size > MOST_NODES ? 0 : (size * (size + 1)) / 2);
const SLOTS_IN_BATCH = slotCount(MOST_NODES);

export interface PairScoring {
  bags: Bags;
  /** The papers in which pairs are counted. They include those that are scored. */
  counted: PaperRange;
  /** Scores node a with any b ≥ a, given how often the two are paired. NaN leaves the pair out. */
  scorerOf: (a: number) => (b: number, observed: number) => number;
}

/** Gives each of `papers` quantiles of its pairs' scores. A node held twice pairs twice, and with itself. */
export function setPairQuantiles(
  scoring: PairScoring,
  papers: PaperRange,
  quantiles: { share: number; columns: ScoreColumns }[],
): void {
  for (const batch of batchesOf(scoring.bags, papers)) {
    const { slots, firstSlots } = scorePairs(scoring, batch);
    let weights = new Float64Array(0);
    for (let paper = batch.start; paper < batch.end; paper++) {
      const size = listLength(scoring.bags, paper);
      const first = firstSlots[scoring.bags.offsets[paper] - scoring.bags.offsets[batch.start]];
      const values = slots.subarray(first, first + slotCount(size));
      if (weights.length < values.length) weights = new Float64Array(values.length);
      const { pairs, kept } = size > MOST_NODES ? NOTHING : keepScored(scoring.bags, paper, values, weights);
      const reason = size > MOST_NODES ? 'NOT_COMPUTED' : pairs === 0 ? 'NO_PAIRS' : 'NO_VARIANCE';
      for (const { share, columns } of quantiles) {
        const score =
          kept === 0
            ? unscored(reason, size)
            : scored(weightedQuantile(values.subarray(0, kept), weights.subarray(0, kept), share), size);
        setScore(columns, paper, score);
      }
    }
  }
}

const NOTHING = { pairs: 0, kept: 0 };

function* batchesOf(bags: Bags, papers: PaperRange): Generator<PaperRange> {
  let [start, slots] = [papers.start, 0];
  for (let paper = start; paper < papers.end; paper++) {
    const needed = slotCount(listLength(bags, paper));
    if (slots + needed > SLOTS_IN_BATCH) {
      yield { start, end: paper };
      [start, slots] = [paper, 0];
    }
    slots += needed;
  }
  yield { start, end: papers.end };
}

const pairCount = (counts: Int32Array, at: number, other: number) =>
  at === other ? (counts[at] * (counts[at] - 1)) / 2 : counts[at] * counts[other];

/** A slot for each place of the batch with itself and each later place of its paper. Each pair is scored once. */
function scorePairs({ bags, counted, scorerOf }: PairScoring, batch: PaperRange) {
  const { offsets, items, counts, papers } = bags;
  const base = offsets[batch.start];
  const firstSlots = new Int32Array(offsets[batch.end] - base + 1);
  for (let at = base; at < offsets[batch.end]; at++) {
    const width = listLength(bags, papers[at]) > MOST_NODES ? 0 : offsets[papers[at] + 1] - at;
    firstSlots[at - base + 1] = firstSlots[at - base] + width;
  }
  const slots = new Float64Array(firstSlots[firstSlots.length - 1]);
  const observed = new NodeSums(bags.nodeCount);
  const scores = new Float64Array(bags.nodeCount);
  const scoredWith = new Int32Array(bags.nodeCount).fill(-1);
  for (const a of nodesIn(bags, batch)) {
    observed.clear();
    for (const at of placesIn(bags, a, counted)) {
      for (let other = counts[at] > 1 ? at : at + 1, end = offsets[papers[at] + 1]; other < end; other++) {
        observed.add(items[other], pairCount(counts, at, other));
      }
    }
    const score = scorerOf(a);
    for (const at of placesIn(bags, a, batch)) {
      for (let slot = firstSlots[at - base], other = at; slot < firstSlots[at - base + 1]; slot++, other++) {
        const b = items[other];
        if (scoredWith[b] !== a && observed.sums[b] > 0) {
          scores[b] = score(b, observed.sums[b]);
          scoredWith[b] = a;
        }
        slots[slot] = scores[b];
      }
    }
  }
  return { slots, firstSlots };
}

/** Moves the paper's pairs that have a score to the front of `values`, and puts their counts in `weights`. */
function keepScored({ offsets, counts }: Bags, paper: number, values: Float64Array, weights: Float64Array) {
  let [slot, pairs, kept] = [0, 0, 0];
  for (let at = offsets[paper], end = offsets[paper + 1]; at < end; at++) {
    for (let other = at; other < end; other++, slot++) {
      const count = pairCount(counts, at, other);
      pairs += count;
      if (count === 0 || Number.isNaN(values[slot])) continue;
      values[kept] = values[slot];
      weights[kept++] = count;
    }
  }
  return { pairs, kept };
}

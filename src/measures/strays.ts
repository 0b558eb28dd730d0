import { median } from 'simple-statistics';
import { storedIndex } from '../common/derived.js';
import type { Dataset } from '../corpus/dataset.js';
import { indexes, listCount, listLength, lowestOf, NONE, type Lists } from '../corpus/columns/lists.js';
import { outsideIndex } from './outcomes/citers.js';

/** A reference is a whole tie when this many other papers share it. */
const SHARERS_OF_A_TIE = 3;
/** A paper with this share of the usual ties belongs beyond doubt. One with fewer vouches for others in proportion. */
const BELONGING_SHARE = 0.8;
const STRAY_SHARE = 0.06;
const ROUNDS = 3;
const SETTLED = 0.02;
/** Having no tie says nothing of a paper that would usually have under this many. */
const FEWEST_USUAL_TIES = 2;
/** Nor does it in a corpus whose papers usually share under this part of their references. */
const SPARSEST_CORPUS = 0.1;
const FEWEST_REFERENCES = 5;
const FEWEST_PAPERS = 100;
const PAPERS_SAMPLED = 20_000;

/** How much each paper counts as one of the rest, and from that, how strongly each is tied to them. */
class Ties {
  private readonly weights: Float32Array;
  /** For each work, papers first: the weights of the papers that cite it, and its own if it is a paper. */
  private readonly holders: Float32Array;

  constructor(private readonly references: Lists) {
    this.weights = new Float32Array(listCount(references));
    this.holders = new Float32Array(this.weights.length + outsideIndex(lowestOf(references.items)) + 1);
    for (let paper = 0; paper < this.weights.length; paper++) this.weigh(paper, 1);
  }

  private placeOf(work: number): number {
    return work < NONE ? this.weights.length + outsideIndex(work) : work;
  }

  weigh(paper: number, weight: number): void {
    const { offsets, items } = this.references;
    const change = weight - this.weights[paper];
    // Weights that have settled are left, which spares most of the later rounds.
    if (Math.abs(change) < SETTLED) return;
    this.weights[paper] = weight;
    this.holders[paper] += change;
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++)
      this.holders[this.placeOf(items[at])] += change;
  }

  /** Its citers, and its references that others share. Counting stops at `enough`. */
  of(paper: number, enough = Infinity): number {
    const { holders } = this;
    const { offsets, items } = this.references;
    const own = this.weights[paper];
    let ties = holders[paper] - own;
    for (let at = offsets[paper], end = offsets[paper + 1]; at < end && ties < enough; at++) {
      const share = (holders[this.placeOf(items[at])] - own) / SHARERS_OF_A_TIE;
      // The lesser of that and 1, without a branch for the processor to guess at.
      ties += (share + 1 - Math.abs(share - 1)) / 2;
    }
    return Math.max(0, Math.min(ties, enough));
  }
}

/** The ties for each reference of a middling paper. 0 where too few papers have references to say. */
function usualShare(references: Lists, ties: Ties): number {
  const citing = indexes(listCount(references)).filter(
    (paper) => listLength(references, paper) >= FEWEST_REFERENCES,
  );
  const step = Math.ceil(citing.length / PAPERS_SAMPLED);
  const sampled = citing.filter((_, at) => at % step === 0);
  if (sampled.length < FEWEST_PAPERS) return 0;
  return Math.min(1, median(Array.from(sampled, (paper) => ties.of(paper) / listLength(references, paper))));
}

/**
 * For each paper: 1 if it has almost no tie to the rest, 0 if it has, and `NONE` where the data is too sparse to tell.
 * Papers with few ties count for less in each round, so that strays of one topic do not vouch for each other.
 */
export const straysOf = storedIndex(
  'strays',
  ({ citedWorks: references }: Pick<Dataset, 'citedWorks'>): Int8Array => {
    const flags = new Int8Array(listCount(references)).fill(NONE);
    const ties = new Ties(references);
    const share = usualShare(references, ties);
    if (share < SPARSEST_CORPUS) return flags;

    const usualTies = (paper: number) => Math.max(FEWEST_USUAL_TIES, share * listLength(references, paper));
    const belonging = (paper: number) => {
      const enough = BELONGING_SHARE * usualTies(paper);
      return ties.of(paper, enough) / enough;
    };
    const doubtful = indexes(flags.length).filter((paper) => belonging(paper) < 1);
    for (let round = 0; round < ROUNDS; round++)
      for (const paper of doubtful) ties.weigh(paper, belonging(paper));

    flags.fill(0);
    for (const paper of doubtful) {
      if (ties.of(paper) > STRAY_SHARE * usualTies(paper)) continue;
      flags[paper] = usualTies(paper) > FEWEST_USUAL_TIES ? 1 : NONE;
    }
    return flags;
  },
);

/** Null where the data is too sparse to tell. */
export function isStray(dataset: Dataset, paper: number): boolean | null {
  const flag = straysOf(dataset)[paper];
  return flag === NONE ? null : flag === 1;
}

export function strayPapers(dataset: Dataset): number[] {
  const strays: number[] = [];
  straysOf(dataset).forEach((flag, paper) => flag === 1 && strays.push(paper));
  return strays;
}

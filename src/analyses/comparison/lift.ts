import { quickselect } from 'simple-statistics';
import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
import { yearRanges } from '../../corpus/dataset.js';
import { wilsonInterval } from '../../statistics/intervals.js';
import { papersWhere } from '../filters/paper-filter.js';
import { hitFlags, outcomeRanks, type HitQuestion } from '../ranks/outcome-ranks.js';
import type { CorpusView } from '../model/view.js';

/** Papers that have a hit flag, in order. */
export interface JudgedPapers {
  papers: Int32Array;
  /** Beside `papers`: 1 for a hit. */
  outcomes: Uint8Array;
  hitCount: number;
  /** The part of `papers` that each year takes. */
  years: ReturnType<typeof yearRanges>;
}

export function judged(view: CorpusView, selected: Int32Array, question?: HitQuestion): JudgedPapers {
  const { years } = view.dataset;
  const hitFlag = hitFlags(outcomeRanks(view, question));
  const papers = papersWhere(selected, (paper) => !Number.isNaN(hitFlag(paper)));
  const outcomes = new Uint8Array(papers.map(hitFlag));
  return {
    papers,
    outcomes,
    hitCount: outcomes.reduce((count, outcome) => count + outcome, 0),
    years: yearRanges({ years: papers.map((paper) => years[paper]) }),
  };
}

/** Null for too few papers, or no hits. */
export interface Lift {
  lift: number | null;
  liftLow: number | null;
  liftHigh: number | null;
}

export const NO_LIFT: Lift = { lift: null, liftLow: null, liftHigh: null };

function nthHighest(values: Float64Array, nth: number): number {
  const copy = values.slice();
  quickselect(copy as unknown as number[], copy.length - nth);
  return copy[copy.length - nth];
}

/**
 * The hit rate of the share of each year with the highest values, over that of all. Papers tied at the cut share the
 * places left, so that every ranking picks equally many.
 */
export function topLift(
  { outcomes, hitCount, years }: JudgedPapers,
  values: Float64Array,
  share: number,
): Lift {
  if (outcomes.length < SMALLEST_COHORT || hitCount === 0) return NO_LIFT;
  let hits = 0;
  for (const { start, end } of years) {
    const places = share * (end - start);
    const cut = nthHighest(values.subarray(start, end), Math.ceil(places));
    let [above, tied, tiedHits] = [0, 0, 0];
    for (let at = start; at < end; at++) {
      if (values[at] === cut) {
        tied++;
        tiedHits += outcomes[at];
      } else if (values[at] > cut) {
        above++;
        hits += outcomes[at];
      }
    }
    hits += (tiedHits * (places - above)) / tied;
  }
  const picked = share * outcomes.length;
  const hitRate = hitCount / outcomes.length;
  const { low, high } = wilsonInterval(Math.min(hits, picked), picked);
  return { lift: hits / picked / hitRate, liftLow: low / hitRate, liftHigh: high / hitRate };
}

import { paperCount, type Dataset, type Period } from '../../corpus/dataset.js';
import { unscoredColumns } from '../score.js';
import { bagsOf, renumbered } from './pairs/bags.js';
import { setPairQuantiles } from './pairs/pair-quantiles.js';
import { shuffleScorer, type Slots } from './pairs/shuffle-scorer.js';
import { eachYear } from './pairs/each-year.js';
import type { Rival } from './rival.js';

const PERCENTILE = 10;

/** Ages beyond these are shuffled together with them, so that mistyped years cannot multiply the work. */
const OLDEST_AGE = 100;
const YOUNGEST_AGE = -5;

/** The year's references, in one stratum for each cited year and one for those without a year. */
function slotsOf(dataset: Dataset, { year, start, end }: Period): Slots {
  const { offsets, items } = renumbered(dataset.references);
  const [from, to] = [offsets[start], offsets[end]];
  const stratumOfAge = new Map<number | null, number>();
  const strata = new Int32Array(dataset.referenceYears.subarray(from, to)).map((cited) => {
    const age = cited === 0 ? null : Math.max(YOUNGEST_AGE, Math.min(year - cited, OLDEST_AGE));
    if (!stratumOfAge.has(age)) stratumOfAge.set(age, stratumOfAge.size);
    return stratumOfAge.get(age) ?? 0;
  });
  return {
    offsets: offsets.slice(start, end + 1).map((offset) => offset - from),
    nodes: items.subarray(from, to),
    strata,
    stratumCount: stratumOfAge.size,
  };
}

/** Uzzi, Mukherjee, Stringer and Jones (2013): how atypical a paper's pairs of cited journals are in its year. */
export const uzzi: Rival = (dataset, _, progress) => {
  const bags = bagsOf(dataset.references);
  const [tail, median] = [PERCENTILE / 100, 0.5].map((share) => ({
    share,
    columns: unscoredColumns(paperCount(dataset), 'NO_PAIRS', true),
  }));
  for (const papers of eachYear(dataset, "Uzzi's measure", progress)) {
    const scorerOf = shuffleScorer(slotsOf(dataset, papers), bags.nodeCount);
    setPairQuantiles({ bags, counted: papers, scorerOf }, papers, [tail, median]);
  }
  const about = (percentile: number) => ({
    variant:
      'A percentile of the z-scores of pairs of references, repeats and self-pairs included, against the exact mean ' +
      'and variance over all shuffles within cited years.',
    settings: { percentile, oldestAge: OLDEST_AGE, youngestAge: YOUNGEST_AGE },
  });
  return {
    UZZI: { columns: tail.columns, about: about(PERCENTILE) },
    UZZI_MEDIAN: { columns: median.columns, about: about(50) },
  };
};

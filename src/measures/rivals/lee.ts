import { paperCount } from '../../corpus/dataset.js';
import { listLength } from '../../corpus/columns/lists.js';
import { unscoredColumns } from '../score.js';
import { bagsOf } from './pairs/bags.js';
import { setPairQuantiles } from './pairs/pair-quantiles.js';
import { eachYear } from './pairs/each-year.js';
import type { Rival } from './rival.js';

const PERCENTILE = 10;

/** Lee, Walsh and Wang (2015): how uncommon a paper's pairs of cited journals are in its year. */
export const lee: Rival = (dataset, _, progress) => {
  const bags = bagsOf(dataset.references);
  const columns = unscoredColumns(paperCount(dataset), 'NO_PAIRS');
  for (const papers of eachYear(dataset, "Lee's measure", progress)) {
    let allPairs = 0;
    const pairsWith = new Float64Array(bags.nodeCount);
    for (let paper = papers.start; paper < papers.end; paper++) {
      const references = listLength(dataset.references, paper);
      allPairs += (references * (references - 1)) / 2;
      for (let at = bags.offsets[paper]; at < bags.offsets[paper + 1]; at++) {
        const count = bags.counts[at];
        pairsWith[bags.items[at]] += count * (references - count) + (count * (count - 1)) / 2;
      }
    }
    const commonness = (a: number) => (b: number, observed: number) =>
      (observed * allPairs) / (pairsWith[a] * pairsWith[b]);
    setPairQuantiles({ bags, counted: papers, scorerOf: commonness }, papers, [
      { share: PERCENTILE / 100, columns },
    ]);
  }
  columns.scores = columns.scores.map((commonness) => 0 - Math.log(commonness));
  const variant =
    "−ln of a percentile of commonness over the year's pairs of references, repeats and self-pairs included.";
  return { LEE: { columns, about: { variant, settings: { percentile: PERCENTILE } } } };
};

import { paperCount } from '../../corpus/dataset.js';
import { listLength } from '../../corpus/columns/lists.js';
import { unscoredColumns } from '../score.js';
import { bagsOf, totalsIn } from './pairs/bags.js';
import { setPairQuantiles } from './pairs/pair-quantiles.js';
import { eachYear } from './pairs/each-year.js';
import type { Rival } from './rival.js';

/** Kim, Cerigo, Jeong and Youn (2016): how far each pair of codes falls short of its hypergeometric expectation. */
export const kim: Rival = (dataset, _, progress) => {
  const bags = bagsOf(dataset.concepts.ofPaper);
  const [least, median] = [0, 0.5].map((share) => ({
    share,
    columns: unscoredColumns(paperCount(dataset), 'NO_PAIRS', true),
  }));
  let total = 0;
  for (const papers of eachYear(dataset, "Kim's measure", progress)) {
    for (let paper = papers.start; paper < papers.end; paper++) if (listLength(bags, paper) > 0) total++;
    const soFar = { start: 0, end: papers.end };
    const holders = totalsIn(bags, soFar);
    const zScore = (a: number) => (b: number, observed: number) => {
      const product = holders[a] * holders[b];
      const variance =
        (product * ((total - holders[a]) * (total - holders[b]))) / (total * total * (total - 1));
      return variance > 0 ? (observed - product / total) / Math.sqrt(variance) : NaN;
    };
    setPairQuantiles({ bags, counted: soFar, scorerOf: zScore }, papers, [least, median]);
  }
  const about = (statistic: string) => ({
    variant: `The ${statistic} z-score of pairs of concepts, among the papers with a concept up to and including the year.`,
    settings: { level: 'finest' },
  });
  return {
    KIM: { columns: least.columns, about: about('least') },
    KIM_MEDIAN: { columns: median.columns, about: about('median') },
  };
};

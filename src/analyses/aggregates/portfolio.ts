import { yearRange } from '../../corpus/dataset.js';
import type { Cohort } from '../../measures/cohorts.js';
import type { Measure } from '../../measures/measure.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { figures } from '../../statistics/figures.js';
import { meanInterval, wilsonInterval, type Interval } from '../../statistics/intervals.js';
import { cohortsOf, noveltyRanks } from '../ranks/cohort-ranks.js';
import { matchIds, selectPapers, type IdMatches, type PaperFilter } from '../filters/paper-filter.js';
import { hitFlags, outcomeRanks, type HitQuestion } from '../ranks/outcome-ranks.js';
import { scoresOf, type CorpusView } from '../model/view.js';
import { needsOutcome, needsRank } from './requirements.js';
import { byYear, select, type Sample, type Selection } from './sample.js';

/** Under this, a few tied ranks can give an interval of almost no width. */
export const FEWEST_FOR_A_VERDICT = 10;

export interface Portfolio extends IdMatches {
  view: CorpusView;
  filter: PaperFilter;
  papers: Int32Array;
  cohort: Cohort;
}

/** One figure of a portfolio with its 95% interval, and what its cohorts would give. */
export type Figures<Value> = Record<'observed' | 'low' | 'high' | 'expected', Value>;

export type Benchmark = { sample: Sample } & (
  | ({ verdict: 'ABOVE' | 'BELOW' | 'NO_CLEAR_DIFFERENCE' } & Figures<number>)
  | ({ verdict: 'TOO_FEW_PAPERS' } & Figures<number | null>)
);

export type Verdict = Benchmark['verdict'];

export function portfolioOf(view: CorpusView, filter: PaperFilter, cohort: Cohort): Portfolio {
  const matches = matchIds(view.dataset, filter.ids ?? []);
  const papers = selectPapers(view, { ...filter, ids: filter.ids && matches.matched.map(({ id }) => id) });
  return { ...matches, view, filter, papers, cohort };
}

/** The mean over the papers of each one's cohort's mean, in which NaN values take no part. */
function expectation(
  { view, papers }: Selection,
  cohort: Cohort,
  valueOf: (paper: number) => number,
): number {
  let sum = 0;
  for (const { year, papers: ofYear } of byYear(view, papers)) {
    const { start, end } = yearRange(view.dataset, year);
    const { groups, count } = cohortsOf(view, cohort)({ start, end });
    const [sums, counts] = [new Float64Array(count), new Int32Array(count)];
    for (let paper = start; paper < end; paper++) {
      const value = valueOf(paper);
      if (Number.isNaN(value)) continue;
      sums[groups[paper - start]] += value;
      counts[groups[paper - start]]++;
    }
    for (const paper of ofYear) sum += sums[groups[paper - start]] / counts[groups[paper - start]];
  }
  return sum / papers.length;
}

const meanOf = ({ papers }: Selection, valueOf: (paper: number) => number) =>
  papers.reduce((sum, paper) => sum + valueOf(paper), 0) / papers.length;

function benchmark(
  { sample }: Selection,
  observed: number,
  { low, high }: Interval,
  expected: number,
): Benchmark {
  if (sample.paperCount < FEWEST_FOR_A_VERDICT)
    return { ...figures({ observed, low, high, expected }), verdict: 'TOO_FEW_PAPERS', sample };
  const side = low > expected ? 'ABOVE' : high < expected ? 'BELOW' : 'NO_CLEAR_DIFFERENCE';
  return { observed, low, high, expected, verdict: low < high ? side : 'NO_CLEAR_DIFFERENCE', sample };
}

/** The mean of a percentile that every paper of the selection has. */
export function percentileBenchmark(
  selection: Selection,
  cohort: Cohort,
  percentileOf: (paper: number) => number,
): Benchmark {
  const count = selection.papers.length;
  const mean = meanOf(selection, percentileOf);
  const standardError = Math.sqrt(
    meanOf(selection, (paper) => (percentileOf(paper) - mean) ** 2) / (count - 1),
  );
  const { low, high } = meanInterval(mean, standardError, count);
  const interval = { low: Math.max(0, low), high: Math.min(100, high) };
  return benchmark(selection, mean, interval, expectation(selection, cohort, percentileOf));
}

export function noveltyBenchmark({ view, papers, cohort }: Portfolio, measure: Measure, ranking: Ranking) {
  const percentiles = noveltyRanks(view, measure, { ranking, cohort });
  const { sizes } = scoresOf(view, measure);
  const selection = select(view, papers, [needsRank(view, measure, { ranking, cohort })]);
  const sizeOf = (paper: number) => (Number.isNaN(percentiles[paper]) ? NaN : sizes[paper]);
  return {
    measure,
    ranking,
    ...percentileBenchmark(selection, cohort, (paper) => percentiles[paper]),
    ...figures({
      meanSize: meanOf(selection, sizeOf),
      expectedSize: expectation(selection, cohort, sizeOf),
    }),
  };
}

export function hitBenchmark(
  { view, filter, papers, cohort }: Portfolio,
  question: HitQuestion = {},
): Benchmark {
  const outcome = outcomeRanks(view, { ...question, filter, cohort });
  const hitFlag = hitFlags(outcome);
  const selection = select(view, papers, [needsOutcome(view, outcome)]);
  const count = selection.papers.length;
  const hitCount = selection.papers.reduce((sum, paper) => sum + hitFlag(paper), 0);
  return benchmark(
    selection,
    hitCount / count,
    wilsonInterval(hitCount, count),
    expectation(selection, cohort, hitFlag),
  );
}

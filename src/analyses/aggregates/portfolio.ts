import { listAt, listCount } from '../../corpus/lists.js';
import { cohortsBy, type Cohort } from '../../measures/cohorts.js';
import type { Ranking } from '../../measures/ranked-scores.js';
import { HIT_PERCENTILE } from '../../measures/citations.js';
import type { Measure } from '../../measures/measure.js';
import { wilsonInterval } from '../../statistics/intervals.js';
import { matchIds, selectPapers, type IdMatches, type PaperFilter } from '../filter.js';
import type { CorpusView } from '../view.js';
import { needsCitationRank, needsRank, sampleOf, type Sample } from './sample.js';
import { columnsOf, hitsAbove, tallyAll } from './tally.js';

export interface Portfolio extends IdMatches {
  view: CorpusView;
  papers: Int32Array;
  cohort: Cohort;
}

export function portfolioOf(view: CorpusView, filter: PaperFilter, cohort: Cohort): Portfolio {
  const matches = matchIds(view.dataset, filter.ids ?? []);
  const papers = selectPapers(view, { ...filter, ids: filter.ids && matches.matched.map(({ id }) => id) });
  return { ...matches, view, papers, cohort };
}

/** The mean over the sample of each paper's cohort's mean, in which NaN values take no part. */
function expectation({ view, papers }: Sample, cohort: Cohort, valueOf: (paper: number) => number): number {
  const { members, ofPaper } = cohortsBy[cohort](view.dataset);
  const held = new Int32Array(listCount(members));
  for (const paper of papers) held[ofPaper[paper]]++;
  const meanOf = (index: number) => {
    let sum = 0;
    let count = 0;
    for (const paper of listAt(members, index)) {
      const value = valueOf(paper);
      if (Number.isNaN(value)) continue;
      sum += value;
      count++;
    }
    return sum / count;
  };
  return (
    held.reduce((sum, count, index) => (count > 0 ? sum + count * meanOf(index) : sum), 0) / papers.length
  );
}

export function noveltyBenchmark({ view, papers, cohort }: Portfolio, measure: Measure, ranking: Ranking) {
  const columns = columnsOf(view, measure, { ranking, cohort, hitPercentile: HIT_PERCENTILE });
  const { percentiles, sizes } = columns;
  const sample = sampleOf(view, papers, [needsRank(view, measure, cohort)]);
  const { meanPercentile, meanPercentileLow, meanPercentileHigh, meanSize } = tallyAll(
    columns,
    sample.papers,
  ).novelty();
  return {
    observed: meanPercentile,
    low: meanPercentileLow,
    high: meanPercentileHigh,
    expected: expectation(sample, cohort, (paper) => percentiles[paper]),
    meanSize,
    expectedSize: expectation(sample, cohort, (paper) =>
      Number.isNaN(percentiles[paper]) ? NaN : sizes[paper],
    ),
    sample,
  };
}

export function hitBenchmark({ view, papers, cohort }: Portfolio, hitPercentile: number) {
  const isHit = hitsAbove(view, hitPercentile, cohort);
  const sample = sampleOf(view, papers, [needsCitationRank(view, cohort)]);
  const hitCount = sample.papers.reduce((sum, paper) => sum + Number(isHit(paper)), 0);
  return {
    observed: hitCount / sample.papers.length,
    ...wilsonInterval(hitCount, sample.papers.length),
    expected: expectation(sample, cohort, (paper) => Number(isHit(paper) ?? NaN)),
    sample,
  };
}

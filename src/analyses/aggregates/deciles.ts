import type { Measure } from '../../measures/measure.js';
import { DECILES } from '../../statistics/bins.js';
import { selectPapers } from '../filter.js';
import { recentYearsOf } from '../recent-years.js';
import type { CorpusView } from '../view.js';
import { needsOldEnough, needsOutcome, needsRank, type Question } from './requirements.js';
import { byYear, select, type Sample } from './sample.js';
import { rankColumnsOf, Tally, tallyBins, total } from './tally.js';

export function deciles(view: CorpusView, by: 'outcome' | 'novelty', measure: Measure, question: Question) {
  const columns = rankColumnsOf(view, measure, question);
  const { outcome } = columns;
  const binning = { bins: DECILES, axes: [by === 'outcome' ? outcome.percentiles : columns.percentiles] };
  const selected = selectPapers(view, question.filter);
  const tallies = DECILES.map(() => new Tally());
  const usedYears: number[] = [];
  const passedOver = new Int32Array(selected.length);
  let passedCount = 0;
  for (const { year, papers } of byYear(view, selected)) {
    const isTooRecent = papers[0] >= outcome.judgedEnd;
    if (isTooRecent) passedOver.set(papers, passedCount);
    const ofYear = isTooRecent ? [] : tallyBins(columns, papers, binning, passedOver.subarray(passedCount));
    ofYear.forEach((tally, bin) => tallies[bin].merge(tally));
    const { paperCount } = total(ofYear);
    passedCount += papers.length - paperCount;
    if (paperCount > 0) usedYears.push(year);
  }

  const hasRank = needsRank(view, measure, question);
  const isJudged = by === 'outcome' ? needsOutcome(view, outcome) : needsOldEnough(outcome);
  const reasonOf = (paper: number) => hasRank(paper) ?? isJudged(paper);
  const sample: Sample = {
    selectedCount: selected.length,
    paperCount: selected.length - passedCount,
    exclusions: select(view, passedOver.subarray(0, passedCount), [reasonOf]).sample.exclusions,
    recentYears: recentYearsOf(view).filter((year) => usedYears.includes(year)),
  };
  const baseRate = total(tallies).hitRate;
  const rows = tallies.map((tally, bin) => ({
    decile: bin + 1,
    ...DECILES.edgesOf(bin),
    ...tally.novelty(),
    ...tally.hits(baseRate),
  }));
  return { rows, sample, ranking: question.ranking };
}

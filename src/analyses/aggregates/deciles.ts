import type { Measure } from '../../measures/measure.js';
import { DECILES } from '../../statistics/bins.js';
import { selectPapers } from '../filter.js';
import type { CorpusView } from '../view.js';
import { judgedSample, needsRank, sampleOf } from './sample.js';
import { baseRateOf, columnsOf, tallyBins, type Question } from './tally.js';

export function deciles(view: CorpusView, by: 'citations' | 'novelty', measure: Measure, question: Question) {
  const columns = columnsOf(view, measure, question);
  const sample =
    by === 'citations'
      ? judgedSample(view, [measure], question)
      : sampleOf(view, selectPapers(view, question.filter), [needsRank(view, measure, question.cohort)]);
  const axis = by === 'citations' ? columns.citationPercentiles : columns.percentiles;
  const tallies = tallyBins(columns, sample.papers, DECILES.count, (paper) => DECILES.of(axis[paper]));
  const baseRate = baseRateOf(tallies);
  const rows = tallies.map((tally, bin) => ({
    decile: bin + 1,
    ...DECILES.edgesOf(bin),
    ...tally.novelty(),
    ...tally.hits(baseRate),
  }));
  return { rows, sample };
}

import { LRUCache } from 'lru-cache';
import { derived } from '../../common/derived.js';
import { yearRange } from '../../corpus/dataset.js';
import type { Measure } from '../../measures/measure.js';
import { DECILES } from '../../statistics/bins.js';
import { selectPapers } from '../filters/paper-filter.js';
import type { CorpusView } from '../model/view.js';
import { needsOldEnough, needsOutcome, needsRank, type Question } from './requirements.js';
import { byYear, joinSamples, select, type Sample } from './sample.js';
import { rankColumnsOf, tallyBins, total, type Tally } from './tally.js';

interface YearDeciles {
  tallies: Tally[];
  sample: Sample;
}

/** A filter by years takes each year whole, so its answer is a sum of these. Each is some 3 KB. */
const wholeYearsOf = derived<CorpusView, LRUCache<string, YearDeciles>>(() => new LRUCache({ max: 5000 }));

/** Parts papers by whether both columns have a value. It has no branch, since one that follows the data is slow. */
function sift(papers: Int32Array, xs: Float32Array, ys: Float32Array) {
  const parted = new Int32Array(papers.length + 1);
  let keptCount = 0;
  for (let at = 0; at < papers.length; at++) {
    const paper = papers[at];
    parted[keptCount] = paper;
    parted[papers.length - (at - keptCount)] = paper;
    keptCount += +(xs[paper] + ys[paper] >= 0);
  }
  return { kept: parted.subarray(0, keptCount), passedOver: parted.subarray(keptCount + 1).reverse() };
}

export function deciles(view: CorpusView, by: 'outcome' | 'novelty', measure: Measure, question: Question) {
  const columns = rankColumnsOf(view, measure, question);
  const { percentiles, outcome } = columns;
  const axis = by === 'outcome' ? outcome.percentiles : percentiles;
  const isJudged = by === 'outcome' ? needsOutcome(view, outcome) : needsOldEnough(outcome);
  const requirements = [needsRank(view, measure, question), isJudged];

  function tallyYear(papers: Int32Array, isTooRecent: boolean): YearDeciles {
    const { kept, passedOver } = isTooRecent
      ? { kept: new Int32Array(), passedOver: papers }
      : sift(papers, percentiles, axis);
    return {
      tallies: tallyBins(columns, kept, { bins: DECILES, axes: [axis] }),
      // Only the papers that were passed over need a second look, for their reasons.
      sample: joinSamples([select(view, kept, []).sample, select(view, passedOver, requirements).sample]),
    };
  }

  const asked = JSON.stringify([
    by,
    measure,
    question.ranking,
    question.cohort,
    outcome.hitCut,
    outcome.outcome,
  ]);
  const years = byYear(view, selectPapers(view, question.filter)).map(({ year, papers }) => {
    const { start, end } = yearRange(view.dataset, year);
    const isTooRecent = start >= outcome.judgedEnd;
    if (papers.length < end - start) return tallyYear(papers, isTooRecent);
    const key = `${asked} ${year} ${isTooRecent}`;
    const whole = wholeYearsOf(view).get(key) ?? tallyYear(papers, isTooRecent);
    wholeYearsOf(view).set(key, whole);
    return whole;
  });

  const tallies = DECILES.map((bin) => total(years.map((year) => year.tallies[bin])));
  const baseRate = total(tallies).hitRate;
  const rows = tallies.map((tally, bin) => ({
    decile: bin + 1,
    ...DECILES.edgesOf(bin),
    ...tally.novelty(),
    ...tally.hits(baseRate),
  }));
  return { rows, sample: joinSamples(years.map(({ sample }) => sample)), ranking: question.ranking };
}

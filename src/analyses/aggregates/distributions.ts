import { groupPositions, listAt } from '../../corpus/lists.js';
import { citationRanksBy } from '../../measures/citations.js';
import type { Measure } from '../../measures/measure.js';
import { Bins, DECILES } from '../../statistics/bins.js';
import { density, jointDensity } from '../../statistics/densities.js';
import { inRange } from '../arguments.js';
import { selectPapers, type PaperFilter } from '../filter.js';
import { scoresOf, type CorpusView } from '../view.js';
import { judgedSample, needsScore, sampleOf, valuesAt } from './sample.js';
import type { Question } from './tally.js';

export function densities(
  view: CorpusView,
  measure: Measure,
  question: Omit<Question, 'hitPercentile'> & { points: number },
) {
  const { cohort, ranking } = question;
  const count = inRange('points', question.points, 2, 101);
  const points = Array.from({ length: count }, (_, point) => (100 * point) / (count - 1));
  const sample = judgedSample(view, [measure], question);
  const novelties = valuesAt(scoresOf(view, measure, cohort).percentiles[ranking], sample.papers);
  const citations = valuesAt(citationRanksBy[cohort](view.dataset).percentiles, sample.papers);

  const decileOfMember = sample.papers.map((_, at) => DECILES.of(citations[at]));
  const members = groupPositions(decileOfMember, DECILES.count);
  const byCitationDecile = DECILES.map((bin) => valuesAt(novelties, listAt(members, bin))).flatMap(
    (values, bin) =>
      (values.length > 0 ? density(values, points) : []).map((height, point) => ({
        citationDecile: bin + 1,
        paperCount: values.length,
        noveltyPercentile: points[point],
        density: height,
      })),
  );
  const joint = (novelties.length > 0 ? jointDensity(novelties, citations, points) : []).flatMap(
    (heights, x) =>
      heights.map((height, y) => ({
        noveltyPercentile: points[x],
        citationPercentile: points[y],
        density: height,
      })),
  );
  return { byCitationDecile, joint, sample };
}

export function scoreHistogram(
  view: CorpusView,
  measure: Measure,
  question: { filter?: PaperFilter | null; bins: number },
) {
  const binCount = inRange('bins', question.bins, 1, 1000);
  const { scores, sizes } = scoresOf(view, measure);
  const sample = sampleOf(view, selectPapers(view, question.filter), [needsScore(view, measure)]);
  const { papers } = sample;
  if (papers.length === 0) return { rows: [], sample };

  const least = papers.reduce((value, paper) => Math.min(value, scores[paper]), Infinity);
  const greatest = papers.reduce((value, paper) => Math.max(value, scores[paper]), -Infinity);
  const bins = new Bins(least < greatest ? binCount : 1, least, greatest);
  const counts = new Int32Array(bins.count);
  const sizeSums = new Float64Array(bins.count);
  for (const paper of papers) {
    const bin = bins.of(scores[paper]);
    counts[bin]++;
    sizeSums[bin] += sizes[paper];
  }
  const rows = bins.map((bin) => ({
    ...bins.edgesOf(bin),
    paperCount: counts[bin],
    share: counts[bin] / papers.length,
    meanSize: sizeSums[bin] / counts[bin],
  }));
  return { rows, sample };
}

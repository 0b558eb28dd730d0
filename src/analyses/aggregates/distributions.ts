import { orNull } from '../../common/or-null.js';
import { groupPositions, listAt } from '../../corpus/columns/lists.js';
import type { Measure } from '../../measures/measure.js';
import { Bins, DECILES } from '../../statistics/bins.js';
import { density, jointDensity } from '../../statistics/densities.js';
import { inRange } from '../arguments.js';
import { noveltyRanks } from '../ranks/cohort-ranks.js';
import { selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import { outcomeRanks } from '../ranks/outcome-ranks.js';
import { scoresOf, type CorpusView } from '../model/view.js';
import { judgedSelection, needsScore, type Question } from './requirements.js';
import { select, valuesAt } from './sample.js';

export function densities(view: CorpusView, measure: Measure, question: Question & { points: number }) {
  const count = inRange('points', question.points, 2, 101);
  const points = Array.from({ length: count }, (_, point) => (100 * point) / (count - 1));
  const { papers, sample } = judgedSelection(view, [measure], question);
  const novelties = valuesAt(noveltyRanks(view, measure, question), papers);
  const citations = valuesAt(outcomeRanks(view, question).percentiles, papers);

  const decileOfMember = papers.map((_, at) => DECILES.of(citations[at]));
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
  return { byCitationDecile, joint, sample, ranking: question.ranking };
}

export function scoreHistogram(
  view: CorpusView,
  measure: Measure,
  question: { filter?: PaperFilter | null; bins: number },
) {
  const binCount = inRange('bins', question.bins, 1, 1000);
  const { scores, sizes } = scoresOf(view, measure);
  const { papers, sample } = select(view, selectPapers(view, question.filter), [needsScore(view, measure)]);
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
    meanSize: orNull(sizeSums[bin] / counts[bin]),
  }));
  return { rows, sample };
}

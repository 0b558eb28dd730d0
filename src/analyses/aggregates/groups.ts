import { SMALLEST_COHORT } from '../../common/smallest-cohort.js';
import { UserError } from '../../common/errors.js';
import { paperCount } from '../../corpus/dataset.js';
import type { Measure } from '../../measures/measure.js';
import { figures } from '../../statistics/figures.js';
import { Leaders } from '../../statistics/leaders.js';
import { Shrinkage } from '../../statistics/shrinkage.js';
import { listSize } from '../arguments.js';
import { partitioner, valuesOf, type Attribute, type AttributeValues } from '../filters/attributes.js';
import { selectPapers } from '../filters/paper-filter.js';
import type { CorpusView } from '../model/view.js';
import { needs, needsOutcome, needsRank, type Question } from './requirements.js';
import { narrow, select, type Requirement } from './sample.js';
import { rankColumnsOf, tallyAll, type Tally } from './tally.js';

export interface GroupQuestion extends Question {
  groupBy: Attribute;
  thenBy?: Attribute | null;
  order: 'LARGEST' | 'MOST_NOVEL' | 'LEAST_NOVEL' | 'MOST_HITS';
  first: number;
}

/** Where groups differ no more than chance has it, all shrink to one mean. Then the surer difference goes first. */
const TIE_BREAK = 1e-9;

function needsGroup(view: CorpusView, papers: Int32Array, attributes: AttributeValues[]): Requirement {
  const met = new Uint8Array(paperCount(view.dataset));
  attributes.forEach(({ forEach }, index) => forEach(papers, (_, paper) => (met[paper] |= 1 << index)));
  return needs((paper) => met[paper] === 2 ** attributes.length - 1, 'NO_GROUP');
}

/** Calls `visit` with each group that holds papers, in the same order each time. */
function forEachGroup(
  [first, second]: AttributeValues[],
  papers: Int32Array,
  visit: (group: number, papers: Int32Array, value: number, secondValue: number) => void,
): number {
  const bySecond = second && partitioner(second);
  let count = 0;
  partitioner(first)(papers, (value, ofValue) => {
    if (bySecond) bySecond(ofValue, (secondValue, ofBoth) => visit(count++, ofBoth, value, secondValue));
    else visit(count++, ofValue, value, 0);
  });
  return count;
}

/** The papers grouped by one or two attributes. Groups may be millions, so each pass keeps only what it must. */
export function noveltyByGroup(view: CorpusView, measure: Measure, question: GroupQuestion) {
  const { groupBy, thenBy, order, ranking } = question;
  if (groupBy === thenBy) throw new UserError('`thenBy` must differ from `groupBy`.');
  const leaders = new Leaders(listSize(question.first));
  const attributes = [groupBy, ...(thenBy ? [thenBy] : [])].map((attribute) => valuesOf(view, attribute));
  const columns = rankColumnsOf(view, measure, question);
  const selected = selectPapers(view, question.filter);
  const selection = select(view, selected, [
    needsGroup(view, selected, attributes),
    needsRank(view, measure, question),
  ]);
  const overall = tallyAll(columns, selection.papers);

  const novelty = new Shrinkage(overall.variance);
  const hits = new Shrinkage(overall.hitRate * (1 - overall.hitRate));
  const groupCount = forEachGroup(attributes, selection.papers, (_, papers) => {
    const tally = tallyAll(columns, papers);
    novelty.add(tally.meanPercentile, tally.paperCount);
    hits.add(tally.hitRate, tally.judgedCount);
  });

  const priority = (shrinkage: Shrinkage, mean: number, count: number, overallMean: number) =>
    shrinkage.shrink(mean, count) + TIE_BREAK * count * (mean - overallMean);
  const priorityOf = ({ paperCount, meanPercentile, judgedCount, hitRate }: Tally) => {
    if (order === 'MOST_HITS')
      return judgedCount > 0 ? priority(hits, hitRate, judgedCount, overall.hitRate) : -1;
    return (
      (order === 'MOST_NOVEL' ? 1 : -1) *
      priority(novelty, meanPercentile, paperCount, overall.meanPercentile)
    );
  };
  forEachGroup(attributes, selection.papers, (group, papers) =>
    leaders.offer(group, order === 'LARGEST' ? papers.length : priorityOf(tallyAll(columns, papers))),
  );

  const rowOf = (tally: Tally, [name = null, secondName = null]: (string | null)[]) => ({
    name,
    secondName,
    isSmall: tally.paperCount < SMALLEST_COHORT,
    ...figures({
      shrunkMeanPercentile:
        name === null ? tally.meanPercentile : novelty.shrink(tally.meanPercentile, tally.paperCount),
      shrunkHitRate: name === null ? tally.hitRate : hits.shrink(tally.hitRate, tally.judgedCount),
      meanCitationPercentile: tally.meanOutcomePercentile,
    }),
    ...tally.novelty(),
    ...tally.hits(overall.hitRate),
  });
  const places = new Map(leaders.items().map((group, place) => [group, place]));
  const rows = new Array<ReturnType<typeof rowOf>>(places.size);
  forEachGroup(attributes, selection.papers, (group, papers, ...values) => {
    const place = places.get(group);
    if (place === undefined) return;
    rows[place] = rowOf(
      tallyAll(columns, papers),
      attributes.map(({ nameOf }, index) => nameOf(values[index])),
    );
  });
  return {
    rows,
    groupCount,
    overall: rowOf(overall, []),
    sample: selection.sample,
    hitSample: narrow(selection, needsOutcome(view, columns.outcome)).sample,
    ranking,
  };
}

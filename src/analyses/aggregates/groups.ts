import { nodeCount, type Facet } from '../../corpus/dataset.js';
import { listAt, listLength } from '../../corpus/lists.js';
import { stringAt } from '../../corpus/strings.js';
import type { Measure } from '../../measures/measure.js';
import { Leaders } from '../../statistics/leaders.js';
import { listSize } from '../arguments.js';
import { selectPapers } from '../filter.js';
import type { CorpusView } from '../view.js';
import { needs, needsRank, sampleOf } from './sample.js';
import { baseRateOf, columnsOf, Tally, tallyAll, type Question } from './tally.js';

/** The largest groups of papers that share a node of `facet`. */
export function noveltyByGroup(
  view: CorpusView,
  measure: Measure,
  facet: Facet,
  question: Question & { first: number },
) {
  const leaders = new Leaders(listSize(question.first));
  const columns = columnsOf(view, measure, question);
  const sample = sampleOf(view, selectPapers(view, question.filter), [
    needs((paper) => listLength(facet.ofPaper, paper) > 0, 'NO_GROUP'),
    needsRank(view, measure, question.cohort),
  ]);
  const forEachMember = (visit: (node: number, paper: number) => void) =>
    sample.papers.forEach((paper) => listAt(facet.ofPaper, paper).forEach((node) => visit(node, paper)));

  const counts = new Int32Array(nodeCount(facet));
  forEachMember((node) => counts[node]++);
  counts.forEach((count, node) => leaders.offer(node, count || -Infinity));
  const tallies = new Map(leaders.items().map((node) => [node, new Tally(columns)]));
  forEachMember((node, paper) => tallies.get(node)?.add(paper));

  const overall = tallyAll(columns, sample.papers);
  const rowOf = (name: string | null, tally: Tally) => ({
    name,
    meanCitationPercentile: tally.meanCitationPercentile,
    ...tally.novelty(),
    ...tally.hits(baseRateOf([overall])),
  });
  return {
    rows: [...tallies].map(([node, tally]) => rowOf(stringAt(facet.names, node), tally)),
    groupCount: counts.reduce((sum, count) => sum + Math.sign(count), 0),
    overall: rowOf(null, overall),
    sample,
  };
}

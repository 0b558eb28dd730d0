import { papersWhere } from '../../../analyses/filters/paper-filter.js';
import { scoresOf, type CorpusView } from '../../../analyses/model/view.js';
import { counted } from '../../../common/format.js';
import { nodeCount, paperCount, papersOfNodes } from '../../../corpus/dataset.js';
import { indexes, listAt, listLength } from '../../../corpus/columns/lists.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import { CORE_MEASURES } from '../../../measures/score.js';
import { meanOfKnown } from '../../../statistics/mean-of-known.js';
import { cell, tableOf } from '../cells.js';
import type { Link, Network } from './network.js';

export interface CoauthorOptions {
  /** The fewest selected papers that an author needs to be a node. */
  minPapers?: number;
  /** Larger teams give no links: one paper of 3,000 authors would give 4.5 million. */
  maxAuthors?: number;
}

export const DEFAULT_MAX_AUTHORS = 25;

/** The authors of the papers, linked by how many of those they share. */
export function coauthorNetwork(
  view: CorpusView,
  papers: Int32Array,
  { minPapers = 1, maxAuthors = DEFAULT_MAX_AUTHORS }: CoauthorOptions,
): Omit<Network, 'description'> {
  const { authors, years } = view.dataset;
  const teams = authors.ofPaper;
  const isSelected = new Uint8Array(paperCount(view.dataset));
  const paperCounts = new Int32Array(nodeCount(authors));
  for (const paper of papers) {
    isSelected[paper] = 1;
    for (const author of listAt(teams, paper)) paperCounts[author]++;
  }
  const isNode = (author: number) => paperCounts[author] >= minPapers;
  const isTooLarge = (paper: number) => listLength(teams, paper) > maxAuthors;
  function papersOf(author: number): Int32Array {
    const all = listAt(papersOfNodes(authors), author);
    return all.length === paperCounts[author] ? all : all.filter((paper) => isSelected[paper]);
  }
  const idOf = (author: number) => stringAt(authors.ids, author);
  const chosen = indexes(nodeCount(authors)).filter(isNode);

  function* links(): Generator<Link> {
    for (const author of chosen) {
      const shared = new Map<number, number>();
      for (const paper of papersOf(author)) {
        if (isTooLarge(paper)) continue;
        for (const other of listAt(teams, paper))
          if (other > author && isNode(other)) shared.set(other, (shared.get(other) ?? 0) + 1);
      }
      const source = idOf(author);
      for (const [other, weight] of shared) yield { source, target: idOf(other), weight };
    }
  }
  const nodes = tableOf(chosen, [
    cell('id', 'STRING', idOf),
    cell('label', 'STRING', (author) => stringAt(authors.names, author)),
    cell('isAmbiguous', 'BOOLEAN', (author) => authors.isAmbiguous[author] === 1),
    cell('paperCount', 'INT32', (author) => paperCounts[author]),
    cell('meanYear', 'DOUBLE', (author) => meanOfKnown(years, papersOf(author))),
    ...CORE_MEASURES.map((measure) =>
      cell(`${measure.toLowerCase()}MeanAdjustedPercentile`, 'DOUBLE', (author) =>
        meanOfKnown(scoresOf(view, measure).percentiles.ADJUSTED, papersOf(author)),
      ),
    ),
  ]);
  const leftOut = papersWhere(papers, isTooLarge).length;
  const note = `${counted(leftOut, 'paper')} with over ${maxAuthors} authors gave no links. Raise --max-authors to include them.`;
  return {
    isDirected: false,
    nodes,
    sizeColumn: 'paperCount',
    links: links(),
    notes: leftOut > 0 ? [note] : [],
  };
}

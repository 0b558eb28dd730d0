import { yearRanges } from '../corpus/dataset.js';
import { listCount, listLength, lowerBound, type Lists } from '../corpus/lists.js';
import type { Hypergraph, YearEmbeddings } from './embeddings.js';
import { KNOWN_FROM, rowsOfPapers, type Vocabulary } from './vocabulary.js';

const FEWEST_EDGES = 50;

/** All that the model for `year` may be fitted on. */
export interface History {
  year: number;
  /** The rows below this are known. */
  rowCount: number;
  /** The rows of each earlier paper, ascending. Those from `rowCount` on must be left out. */
  papers: Lists;
  /** The earlier years that have papers, in order. The last is `year` − 1. */
  periods: { year: number; start: number; end: number }[];
}

/** Memberships and saliences for each known row. */
export type Parameters = Pick<YearEmbeddings, 'theta' | 'salience'>;

/** Fits one year. It sees only the history and last year's parameters, so a refit can start at any year. */
export type FitYear = (history: History, last: Parameters | undefined) => Parameters;

/** The sentence that says how much a fit needs. `nodes` names them, such as "concepts". */
export const minimumToFit = (nodes = 'nodes'): string =>
  `A model needs at least ${FEWEST_EDGES} papers that each hold two or more ${nodes} found in ${KNOWN_FROM} or more papers.`;

function isEnough({ papers, rowCount }: History): boolean {
  let edges = 0;
  for (let paper = 0; paper < listCount(papers) && edges < FEWEST_EDGES; paper++) {
    if (listLength(papers, paper) >= 2 && papers.items[papers.offsets[paper] + 1] < rowCount) edges++;
  }
  return edges >= FEWEST_EDGES;
}

/** One history for each year that follows a year with papers, from the first that has enough to fit. */
export function historiesOf(hypergraph: Hypergraph, vocabulary: Vocabulary): History[] {
  const { offsets, items } = rowsOfPapers(hypergraph.edges, vocabulary);
  const periods = yearRanges(hypergraph).filter(({ start, end }) => {
    return hypergraph.edges.offsets[end] > hypergraph.edges.offsets[start];
  });
  const histories = periods.map(({ year, end }, index) => ({
    year: year + 1,
    rowCount: lowerBound(vocabulary.knownAt, end),
    papers: { offsets: offsets.subarray(0, end + 1), items: items.subarray(0, offsets[end]) },
    periods: periods.slice(0, index + 1),
  }));
  const first = histories.findIndex(isEnough);
  return first < 0 ? [] : histories.slice(first);
}

import { createHash } from 'node:crypto';
import { yearRanges } from '../corpus/dataset.js';
import { lowerBound } from '../common/lower-bound.js';
import { listCount, type Lists } from '../corpus/lists.js';
import { knownEdges, rowsOfPapers } from './edges.js';
import type { Hypergraph, YearEmbeddings } from './embeddings.js';
import { KNOWN_FROM, type Vocabulary } from './vocabulary.js';

const FEWEST_EDGES = 50;

/** All that the model for `year` may be fitted on. */
export interface History {
  year: number;
  /** The rows below this are known. */
  rowCount: number;
  /** The rows of each earlier paper, ascending. Those from `rowCount` on must be left out. */
  papers: Lists;
  /** The papers of each earlier year that has any nodes, newest first. */
  periods: { start: number; end: number }[];
  /** Of this history and those before it. Equal digests give equal fits. */
  digest: string;
}

/** Memberships and saliences for each known row. */
export type Parameters = Pick<YearEmbeddings, 'theta' | 'salience'>;

/** Fits one year. It sees only the history and last year's parameters, so a refit can start at any year. */
export type FitYear = (history: History, last: Parameters | undefined) => Parameters;

/** The sentence that says how much a fit needs. `nodes` names them, such as "concepts". */
export const minimumToFit = (nodes = 'nodes'): string =>
  `A model needs at least ${FEWEST_EDGES} papers that each hold two or more ${nodes} found in ${KNOWN_FROM} or more papers.`;

/**
 * One history for each year that follows a year with nodes, from the first that has enough to fit.
 * `recipe` starts the chain of digests, and names all else that a fit depends on.
 */
export function historiesOf(hypergraph: Hypergraph, vocabulary: Vocabulary, recipe: string): History[] {
  const { offsets, items } = rowsOfPapers(hypergraph.edges, vocabulary.rowOfNode);
  const hash = createHash('sha256').update(recipe);
  const histories: History[] = [];
  let periods: History['periods'] = [];
  let rowCount = 0;
  for (const { year, start, end } of yearRanges(hypergraph)) {
    if (hypergraph.edges.offsets[start] === hypergraph.edges.offsets[end]) continue;
    const knownBefore = rowCount;
    rowCount = lowerBound(vocabulary.knownAt, end);
    periods = [{ start, end }, ...periods];
    const papers = { offsets: offsets.subarray(0, end + 1), items: items.subarray(0, offsets[end]) };
    // A year adds its own papers, and the newly known rows to the older papers that hold them.
    const added = knownEdges(papers, periods[0], rowCount, 0);
    hash
      .update(JSON.stringify([year, start, end, rowCount]))
      .update(added.offsets)
      .update(added.items);
    hash.update(vocabulary.firstHolders.subarray(knownBefore * KNOWN_FROM, rowCount * KNOWN_FROM));
    if (histories.length > 0 || listCount(knownEdges(papers, { start: 0, end }, rowCount)) >= FEWEST_EDGES) {
      histories.push({ year: year + 1, rowCount, papers, periods, digest: hash.copy().digest('base64') });
    }
  }
  return histories;
}

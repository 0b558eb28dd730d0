import { NONE } from '../../corpus/columns/lists.js';
import { venuesBefore } from '../../measures/histories.js';
import type { HypergraphName } from '../../measures/hypergraphs.js';
import type { CoreMeasure } from '../../measures/score.js';
import { teamRows, YearScorer, type Work } from '../../measures/scorer.js';
import { knownRows, rowOf, type Embeddings } from '../../model/embeddings.js';
import { embeddingsIn, type CorpusView } from '../model/view.js';
import { addedNovelty, addedToCareer, addedToExpedition, addedToTeam } from './contributions.js';
import { mostDistantPair, pairsWith, type Pair } from './distant-pair.js';

/** What lies behind one score. The costly parts are worked out when they are asked for. */
export interface Explanation {
  hypergraph: HypergraphName;
  embeddings: Embeddings;
  /** Whether `contributions` are those of authors, rather than of the hypergraph's nodes. */
  isOfAuthors: boolean;
  contributions: () => { node: number; amount: number }[];
  mostDistantPair: () => Pair | null;
  unknown: number[];
  authorsWithoutHistory: number[];
}

type Findings = Omit<Explanation, 'hypergraph' | 'embeddings'>;

const unknownOf = (embeddings: Embeddings, nodes: number[]) =>
  [...new Set(nodes)].filter((node) => node !== NONE && rowOf(embeddings, node) === NONE);

function explainSet(embeddings: Embeddings, nodes: ArrayLike<number>): Findings {
  const rows = knownRows(embeddings, nodes);
  const parts = rows.length < 2 ? [] : rows.map((row) => [row]);
  return {
    isOfAuthors: false,
    contributions: () =>
      addedNovelty(embeddings, rows, parts).map((amount, at) => ({
        node: embeddings.nodeOfRow[rows[at]],
        amount,
      })),
    mostDistantPair: () => mostDistantPair(embeddings, [rows]),
    unknown: unknownOf(embeddings, Array.from(nodes)),
    authorsWithoutHistory: [],
  };
}

function explainAuthors(
  { dataset, model }: CorpusView,
  embeddings: Embeddings,
  work: Work,
  measure: Exclude<CoreMeasure, 'CONTENT' | 'CONTEXT'>,
): Findings {
  const authors = Array.from(work.authors).filter((author) => author !== NONE);
  const histories = new YearScorer(dataset, model?.hypergraphs, work.year).histories(authors);
  const withHistory = new Set(histories.map(({ author }) => author));
  const venues = authors.flatMap((author) => Array.from(venuesBefore(dataset, author, work.year)));
  const venueRow = rowOf(embeddings, work.venue);
  const { amounts, pair } = {
    CAREER: {
      amounts: () => addedToCareer(histories),
      pair: () =>
        mostDistantPair(
          embeddings,
          histories.map(({ rows }) => rows),
        ),
    },
    TEAM: {
      amounts: () => addedToTeam(embeddings, histories),
      pair: () => mostDistantPair(embeddings, [teamRows(histories)]),
    },
    EXPEDITION: {
      amounts: () => (venueRow === NONE ? [] : addedToExpedition(embeddings, histories, venueRow)),
      pair: () =>
        venueRow === NONE
          ? null
          : (pairsWith(embeddings, teamRows(histories), venueRow).find(({ from }) => from !== venueRow) ??
            null),
    },
  }[measure];
  return {
    isOfAuthors: true,
    contributions: () => amounts().map((amount, at) => ({ node: histories[at].author, amount })),
    mostDistantPair: pair,
    unknown: unknownOf(embeddings, measure === 'EXPEDITION' ? [work.venue, ...venues] : venues),
    authorsWithoutHistory: authors.filter((author) => !withHistory.has(author)),
  };
}

/** Null if the work's year has no model. */
export function explain(view: CorpusView, work: Work, measure: CoreMeasure): Explanation | null {
  const hypergraph = measure === 'CONTENT' ? 'content' : 'context';
  const embeddings = embeddingsIn(view, hypergraph, work.year);
  if (!embeddings) return null;
  const findings =
    measure === 'CONTENT' || measure === 'CONTEXT'
      ? explainSet(embeddings, measure === 'CONTENT' ? work.concepts : work.contexts)
      : explainAuthors(view, embeddings, work, measure);
  return { hypergraph, embeddings, ...findings };
}

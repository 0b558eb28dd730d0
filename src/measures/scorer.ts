import type { Dataset } from '../corpus/dataset.js';
import { listAt, NONE } from '../corpus/columns/lists.js';
import {
  embeddingsOf,
  knownRows,
  rowOf,
  type Embeddings,
  type HypergraphModel,
} from '../model/embeddings.js';
import { meanDistance, novelty } from '../model/novelty.js';
import { venuesBefore } from './histories.js';
import type { HypergraphName } from './hypergraphs.js';
import { scored, unscored, type CoreMeasure, type Score } from './score.js';

export type HypergraphModels = Record<HypergraphName, HypergraphModel>;

/** What is scored: a stored paper or a draft, as nodes of the corpus. `NONE` stands for one that it lacks. */
export interface Work {
  year: number;
  concepts: ArrayLike<number>;
  contexts: ArrayLike<number>;
  /** Distinct. */
  authors: ArrayLike<number>;
  venue: number;
  /** Set where `venue` is `NONE` only because the corpus lacks the venue that a draft names. */
  namesVenue?: boolean;
}

export const workOf = (dataset: Dataset, paper: number): Work => ({
  year: dataset.years[paper],
  concepts: listAt(dataset.concepts.ofPaper, paper),
  contexts: listAt(dataset.contexts.ofPaper, paper),
  authors: listAt(dataset.authors.ofPaper, paper),
  venue: dataset.venues[paper],
});

/** An author's known venues from earlier years, as ascending rows of the context model, and their novelty. */
export interface History {
  author: number;
  rows: number[];
  novelty: number;
  /** The root of its relative variance, once a margin has needed it. */
  deviation?: number;
}

const plainScore = (embeddings: Embeddings, rows: number[]) => scored(novelty(embeddings, rows), rows.length);

/** The novelty of a set of concepts, or of contexts. */
export function scoreSet(
  embeddings: Embeddings | null,
  nodes: ArrayLike<number>,
  scoreRows = plainScore,
): Score {
  if (!embeddings) return unscored('NO_MODEL');
  const rows = knownRows(embeddings, nodes);
  return rows.length < 2 ? unscored('TOO_FEW_KNOWN_NODES', rows.length) : scoreRows(embeddings, rows);
}

function union(a: number[], b: number[]): number[] {
  const merged: number[] = [];
  for (let inA = 0, inB = 0; inA < a.length || inB < b.length;) {
    const takesA = inB === b.length || (inA < a.length && a[inA] <= b[inB]);
    const next = takesA ? a[inA++] : b[inB++];
    if (takesA && inB < b.length && b[inB] === next) inB++;
    merged.push(next);
  }
  return merged;
}

/** T, the union of the histories, as ascending rows. Merging by halves keeps a team of thousands cheap. */
export function teamRows(histories: History[], from = 0, to = histories.length): number[] {
  if (to - from < 2) return to > from ? histories[from].rows : [];
  const middle = (from + to) >> 1;
  return union(teamRows(histories, from, middle), teamRows(histories, middle, to));
}

export function scoreExpedition(embeddings: Embeddings, team: ArrayLike<number>, venue: number): Score {
  if (team.length === 0) return unscored('NO_AUTHOR_HISTORY');
  const venueRow = rowOf(embeddings, venue);
  if (venueRow === NONE) return unscored('UNKNOWN_VENUE', team.length);
  return scored(meanDistance(embeddings, team, venueRow), team.length);
}

/** A year of a very large corpus has more authors than are worth remembering. */
const MOST_HISTORIES = 500_000;

/** Scores works of one year. It remembers each author's history, which the papers of a batch often share. */
export class YearScorer {
  readonly content: Embeddings | null;
  readonly context: Embeddings | null;
  private readonly historyOfAuthor = new Map<number, History>();

  constructor(
    private readonly dataset: Dataset,
    models: HypergraphModels | undefined,
    private readonly year: number,
  ) {
    this.content = models ? embeddingsOf(models.content, year) : null;
    this.context = models ? embeddingsOf(models.context, year) : null;
  }

  score({ concepts, contexts, authors, venue }: Work): Record<CoreMeasure, Score> {
    const { context } = this;
    const CONTENT = scoreSet(this.content, concepts, (of, rows) => this.scoreRows('CONTENT', of, rows));
    const CONTEXT = scoreSet(context, contexts, (of, rows) => this.scoreRows('CONTEXT', of, rows));
    const histories = this.histories(authors);
    if (!context || histories.length === 0) {
      const none = unscored(context ? 'NO_AUTHOR_HISTORY' : 'NO_MODEL');
      return { CONTENT, CONTEXT, CAREER: none, TEAM: none, EXPEDITION: none };
    }
    const team = teamRows(histories);
    return {
      CONTENT,
      CONTEXT,
      CAREER: this.scoreCareer(context, histories),
      TEAM: this.scoreRows('TEAM', context, team),
      EXPEDITION: this.scoreExpedition(context, team, venue),
    };
  }

  /** Of the authors who have one, least novel first, so that the order of authors cannot change a sum. */
  histories(authors: ArrayLike<number>): History[] {
    const histories: History[] = [];
    for (let at = 0; this.context && at < authors.length; at++) {
      const history = authors[at] === NONE ? undefined : this.history(this.context, authors[at]);
      if (history?.rows.length) histories.push(history);
    }
    return histories.length < 2 ? histories : histories.sort((a, b) => a.novelty - b.novelty);
  }

  protected scoreRows(_measure: CoreMeasure, embeddings: Embeddings, rows: number[]): Score {
    return plainScore(embeddings, rows);
  }

  protected scoreCareer(_context: Embeddings, histories: History[]): Score {
    let sum = 0;
    let venueCount = 0;
    for (const history of histories) {
      sum += history.novelty;
      venueCount += history.rows.length;
    }
    return scored(sum / histories.length, Math.round(venueCount / histories.length));
  }

  scoreExpedition(context: Embeddings, team: number[], venue: number): Score {
    return scoreExpedition(context, team, venue);
  }

  private history(context: Embeddings, author: number): History {
    let history = this.historyOfAuthor.get(author);
    if (!history) {
      if (this.historyOfAuthor.size === MOST_HISTORIES) this.historyOfAuthor.clear();
      const rows = knownRows(context, venuesBefore(this.dataset, author, this.year));
      this.historyOfAuthor.set(
        author,
        (history = { author, rows, novelty: novelty(context, rows), deviation: undefined }),
      );
    }
    return history;
  }
}

import { listAt, NONE } from '../../corpus/columns/lists.js';
import { YearScorer } from '../../measures/scorer.js';
import { rowOf } from '../../model/embeddings.js';
import { addedToExpedition } from '../explain/contributions.js';
import type { CorpusView } from '../model/view.js';
import type { Arrival } from './arrivals.js';

/** One author's way to a paper's venue. */
export interface Journey extends Arrival {
  /** The paper's expedition score less that without this author. Null if the paper has none. */
  contribution: number | null;
}

/** In the order of the paper's authors. */
export function journeysOf({ dataset, model }: CorpusView, paper: number): Journey[] {
  const authors = listAt(dataset.authors.ofPaper, paper);
  const scorer = new YearScorer(dataset, model?.hypergraphs, dataset.years[paper]);
  const histories = scorer.histories(authors);
  const venueRow = scorer.context ? rowOf(scorer.context, dataset.venues[paper]) : NONE;
  if (!scorer.context || venueRow === NONE || histories.length === 0)
    return Array.from(authors, (author) => ({ author, paper, contribution: null }));
  const amounts = addedToExpedition(scorer.context, histories, venueRow);
  const ofAuthor = new Map(histories.map(({ author }, at) => [author, amounts[at]]));
  return Array.from(authors, (author) => ({ author, paper, contribution: ofAuthor.get(author) ?? 0 }));
}

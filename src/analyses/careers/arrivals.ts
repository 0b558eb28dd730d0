import { derived } from '../../common/derived.js';
import { papersOfNodes, papersOfVenues } from '../../corpus/dataset.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { venuesBefore } from '../../measures/histories.js';
import { unscored, type Score } from '../../measures/score.js';
import { scoreExpedition } from '../../measures/scorer.js';
import { knownRows, rowOf } from '../../model/embeddings.js';
import { pairsWith, type Pair } from '../explain/distant-pair.js';
import { highest } from '../../statistics/leaders.js';
import { embeddingsIn, type CorpusView } from '../model/view.js';

/** An author's first paper in a venue. */
export interface Arrival {
  author: number;
  paper: number;
}

/** In order of year. */
export function arrivalsOfAuthor({ dataset }: CorpusView, author: number): Arrival[] {
  const reached = new Set([NONE]);
  const arrivals = [];
  for (const paper of listAt(papersOfNodes(dataset.authors), author)) {
    if (!reached.has(dataset.venues[paper])) arrivals.push({ author, paper });
    reached.add(dataset.venues[paper]);
  }
  return arrivals;
}

/** In order of year. */
export function arrivalsAtVenue({ dataset }: CorpusView, venue: number): Arrival[] {
  const arrived = new Set<number>();
  const arrivals = [];
  for (const paper of listAt(papersOfVenues(dataset), venue)) {
    for (const author of listAt(dataset.authors.ofPaper, paper)) {
      if (!arrived.has(author)) arrivals.push({ author, paper });
      arrived.add(author);
    }
  }
  return arrivals;
}

/** A prolific author's arrivals of one year come together, and share one long history. */
const lastHistory = derived<CorpusView, { author?: number; year?: number; rows: number[] }>(() => ({
  rows: [],
}));

function routeOf(view: CorpusView, { author, paper }: Arrival) {
  const { dataset } = view;
  const year = dataset.years[paper];
  const embeddings = embeddingsIn(view, 'context', year);
  if (!embeddings) return null;
  const last = lastHistory(view);
  if (last.author !== author || last.year !== year)
    Object.assign(last, { author, year, rows: knownRows(embeddings, venuesBefore(dataset, author, year)) });
  return { embeddings, history: last.rows, venue: dataset.venues[paper] };
}

/** The expedition novelty of the author alone. */
export function distanceOf(view: CorpusView, arrival: Arrival): Score {
  const route = routeOf(view, arrival);
  return route ? scoreExpedition(route.embeddings, route.history, route.venue) : unscored('NO_MODEL');
}

/** Each venue of the author's history, paired with the one reached, the furthest first. */
export function originsOf(view: CorpusView, arrival: Arrival): Pair[] {
  const route = routeOf(view, arrival);
  const venueRow = route ? rowOf(route.embeddings, route.venue) : NONE;
  return route && venueRow !== NONE ? pairsWith(route.embeddings, route.history, venueRow) : [];
}

/** The arrivals from furthest away, among those that have a distance. */
export function boldest(view: CorpusView, arrivals: Arrival[], count: number): Arrival[] {
  const distances = arrivals.map((arrival) => distanceOf(view, arrival).score ?? NaN);
  return highest(distances, count).map((at) => arrivals[at]);
}

import { papersOfVenues, type Dataset } from '../../corpus/dataset.js';
import { listLength } from '../../corpus/columns/lists.js';
import type { Score } from '../../measures/score.js';
import { teamRows, type YearScorer } from '../../measures/scorer.js';
import { highest } from '../../statistics/leaders.js';
import { sumRows, weighRows } from '../explain/likeness.js';

export interface VenueSearch {
  order: 'FURTHEST' | 'NEAREST';
  minPublished: number;
  first: number;
}

/** Known venues in order of a team's expedition novelty there. Empty if no author has a history. */
export function rankVenues(
  dataset: Dataset,
  scorer: YearScorer,
  authors: ArrayLike<number>,
  { order, minPublished, first }: VenueSearch,
): { venue: number; expedition: Score }[] {
  const { context } = scorer;
  const team = teamRows(scorer.histories(authors));
  if (!context || team.length === 0) return [];
  // A mean of dot products is a dot product with the mean, so a team of any size costs one pass.
  const merits = weighRows(context, sumRows(context, team)).map((nearness, row) => {
    if (listLength(papersOfVenues(dataset), context.nodeOfRow[row]) < minPublished) return NaN;
    return order === 'NEAREST' ? nearness : -nearness;
  });
  return highest(merits, first).map((row) => {
    const venue = context.nodeOfRow[row];
    return { venue, expedition: scorer.scoreExpedition(context, team, venue) };
  });
}

// Each amount is a score less the score without one part. The whole is summed once and each part taken
// out of that sum, so the work grows with the number of parts and not with its square.
import { sum } from 'simple-statistics';
import { teamRows, type History } from '../../measures/scorer.js';
import type { Embeddings } from '../../model/embeddings.js';
import { distance, logProducts, logSumExp } from '../../model/novelty.js';

/** What each part, some of `rows`, adds to their novelty. */
export function addedNovelty(embeddings: Embeddings, rows: ArrayLike<number>, parts: number[][]): number[] {
  const whole = logProducts(embeddings, rows);
  const novelty = -logSumExp(whole);
  return parts.map((part) => {
    if (part.length === 0) return 0;
    if (rows.length - part.length < 2) return rows.length < 2 ? 0 : novelty;
    const without = logProducts(embeddings, part).map((log, d) => whole[d] - log);
    return novelty + logSumExp(without);
  });
}

/** What each part, some of `values`, adds to their mean. */
function addedToMean(values: number[], parts: number[][]): number[] {
  const total = sum(values);
  return parts.map((part) => {
    const left = values.length - part.length;
    return total / values.length - (left === 0 ? 0 : (total - sum(part)) / left);
  });
}

/** For each history, the rows that no other holds: all that the team would lose with its author. */
function ownRows(histories: History[]): number[][] {
  const holders = new Map<number, number>();
  for (const { rows } of histories) for (const row of rows) holders.set(row, (holders.get(row) ?? 0) + 1);
  return histories.map(({ rows }) => rows.filter((row) => holders.get(row) === 1));
}

export function addedToCareer(histories: History[]): number[] {
  const novelties = histories.map(({ novelty }) => novelty);
  return addedToMean(
    novelties,
    novelties.map((novelty) => [novelty]),
  );
}

export const addedToTeam = (embeddings: Embeddings, histories: History[]): number[] =>
  addedNovelty(embeddings, teamRows(histories), ownRows(histories));

export function addedToExpedition(embeddings: Embeddings, histories: History[], venueRow: number): number[] {
  const distances = (rows: ArrayLike<number>) =>
    Array.from(rows, (row) => distance(embeddings, row, venueRow));
  return addedToMean(distances(teamRows(histories)), ownRows(histories).map(distances));
}

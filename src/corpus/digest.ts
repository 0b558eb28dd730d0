import { createHash } from 'node:crypto';
import type { Dataset } from './dataset.js';

/** Identifies all that scores are computed from. Titles, labels and citation counts are no part of it. */
export function dataDigest(dataset: Dataset): string {
  const { ids, concepts, contexts, authors, references } = dataset;
  const lists = [concepts.ofPaper, contexts.ofPaper, authors.ofPaper, references];
  const hash = createHash('sha256');
  for (const column of [
    ...[ids, concepts.ids, contexts.ids].flatMap(({ bytes, offsets }) => [bytes, offsets]),
    dataset.years,
    dataset.venues,
    dataset.referenceYears,
    ...lists.flatMap(({ offsets, items }) => [offsets, items]),
  ]) {
    hash.update(`${column.length};`).update(column);
  }
  return hash.digest('hex').slice(0, 32);
}

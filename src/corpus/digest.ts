import { createHash } from 'node:crypto';
import { storedIndex } from '../common/derived.js';
import { yearRanges, type Dataset } from './dataset.js';
import { textAt } from './columns/texts.js';

/** For each year, where its papers end, and a digest of all that its scores and the earlier years' are computed from. */
export const yearDigestsOf = storedIndex('yearDigests', (dataset: Dataset) => {
  const { ids, concepts, contexts, authors, references, referenceYears, venues, phrases } = dataset;
  const lists = [
    { offsets: ids.offsets, items: ids.bytes },
    { offsets: references.offsets, items: referenceYears },
    references,
    ...[concepts, contexts, authors].map(({ ofPaper }) => ofPaper),
    // The intervals are calibrated on halves that may keep other keywords.
    ...(phrases ? [phrases.setAside] : []),
  ];
  const hash = createHash('sha256');
  return yearRanges(dataset).map(({ year, start, end }) => {
    hash.update(`${year} ${end};`).update(venues.subarray(start, end));
    for (const { offsets, items } of lists)
      hash.update(offsets.subarray(start, end + 1)).update(items.subarray(offsets[start], offsets[end]));
    if (phrases) hash.update(phrases.keywordCounts.subarray(start, end));
    // Where text is read, new phrases are scored from it.
    for (let paper = start; phrases && paper < end; paper++)
      hash.update(`${textAt(dataset.titles, paper)}\n${textAt(dataset.abstracts, paper)}\n`);
    return { end, digest: hash.copy().digest('base64url') };
  });
});

function arraysIn(value: unknown): Uint8Array[] {
  if (ArrayBuffer.isView(value)) return [value as Uint8Array];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(arraysIn) : [];
}

/** Identifies all that scores are computed from. Labels and citation counts are no part of it. */
export const dataDigest = storedIndex('digest', (dataset: Dataset): string => {
  const hash = createHash('sha256').update(yearDigestsOf(dataset).at(-1)?.digest ?? '');
  const { concepts, contexts, phrases } = dataset;
  const columns = [
    concepts.ids.bytes,
    concepts.ids.offsets,
    contexts.ids.bytes,
    contexts.ids.offsets,
    phrases,
  ];
  for (const array of arraysIn(columns)) hash.update(`${array.byteLength};`).update(array);
  return hash.digest('hex').slice(0, 32);
});

/** The first paper of the first year whose scores may differ between two datasets. */
export function firstChangedPaper(before: Dataset, after: Dataset): number {
  const earlier = yearDigestsOf(before);
  return yearDigestsOf(after).findLast(({ digest }, at) => digest === earlier.at(at)?.digest)?.end ?? 0;
}

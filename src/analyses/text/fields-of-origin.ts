import { listAt, NONE } from '../../corpus/columns/lists.js';
import { venuesBefore } from '../../measures/histories.js';
import { fieldOfNode, fieldsIn } from '../explain/fields.js';
import type { CorpusView } from '../model/view.js';

/**
 * The context fields in which the authors of some papers had published before. Each author with a known earlier venue
 * counts once, shared among those venues. The largest first.
 */
export function fieldsOfOrigin(
  view: CorpusView,
  papers: Int32Array,
): { field: number; share: number; authorCount: number }[] {
  const { dataset } = view;
  const fields = fieldsIn(view, 'context');
  const origins = (fields?.fields ?? []).map((_, field) => ({ field, share: 0, authorCount: 0 }));
  const seen = new Set<number>();
  for (const paper of papers) {
    for (const author of listAt(dataset.authors.ofPaper, paper)) {
      if (seen.has(author)) continue;
      seen.add(author);
      const own = Array.from(venuesBefore(dataset, author, dataset.years[paper]), (venue) =>
        fieldOfNode(fields, venue),
      ).filter((field) => field !== NONE);
      for (const field of own) origins[field].share += 1 / own.length;
      for (const field of new Set(own)) origins[field].authorCount++;
    }
  }
  const total = origins.reduce((sum, { share }) => sum + share, 0);
  return origins
    .filter(({ share }) => share > 0)
    .map((origin) => ({ ...origin, share: origin.share / total }))
    .sort((a, b) => b.share - a.share);
}

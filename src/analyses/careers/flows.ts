import { sum } from 'simple-statistics';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { venuesBefore } from '../../measures/histories.js';
import { fieldOfNode, fieldsIn } from '../explain/fields.js';
import type { CorpusView } from '../model/view.js';
import { homeField } from './home-field.js';

/** Counts the papers' authorships by the author's home field and the field of the venue. */
export function fieldFlows(view: CorpusView, papers: Int32Array) {
  const { dataset } = view;
  const found = fieldsIn(view, 'context');
  const fields = found?.fields ?? [];

  const counts = fields.map(() => fields.map(() => 0));
  let unknownVenueCount = 0;
  let noHistoryCount = 0;
  for (const paper of papers) {
    const to = fieldOfNode(found, dataset.venues[paper]);
    const authors = listAt(dataset.authors.ofPaper, paper);
    if (to === NONE) {
      unknownVenueCount += authors.length;
      continue;
    }
    for (const author of authors) {
      const from = homeField(found, venuesBefore(dataset, author, dataset.years[paper]));
      if (from === NONE) noHistoryCount++;
      else counts[from][to]++;
    }
  }
  const rows = counts
    .flatMap((line, from) =>
      line.map((count, to) => ({ from, to, authorshipCount: count, share: count / sum(line) })),
    )
    .filter(({ authorshipCount }) => authorshipCount > 0)
    .sort((a, b) => b.authorshipCount - a.authorshipCount);
  return { rows, unknownVenueCount, noHistoryCount };
}

import { sum } from 'simple-statistics';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { nodeCount, type Dataset } from '../../corpus/dataset.js';
import { venuesBefore } from '../../measures/histories.js';
import { fieldOfNode, fieldsIn, type Fields } from '../explain/fields.js';
import type { CorpusView } from '../model/view.js';
import { homeField } from './home-field.js';

/** A home field is found again only when the history has grown, or a prolific author would cost their papers squared. */
function homeFields(dataset: Dataset, fields: Fields | null): (author: number, year: number) => number {
  const homes = new Int8Array(nodeCount(dataset.authors)).fill(NONE);
  const historyLengths = new Int32Array(homes.length);
  return (author, year) => {
    const history = venuesBefore(dataset, author, year);
    if (history.length !== historyLengths[author]) homes[author] = homeField(fields, history);
    historyLengths[author] = history.length;
    return homes[author];
  };
}

/** Counts the papers' authorships by the author's home field and the field of the venue. */
export function fieldFlows(view: CorpusView, papers: Int32Array) {
  const { dataset } = view;
  const found = fieldsIn(view, 'context');
  const fields = found?.fields ?? [];

  const counts = fields.map(() => fields.map(() => 0));
  const homeFieldOf = homeFields(dataset, found);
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
      const from = homeFieldOf(author, dataset.years[paper]);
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

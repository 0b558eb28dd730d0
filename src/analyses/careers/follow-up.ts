import { completeYearsOf } from '../../corpus/quality/complete-years.js';
import { papersOfNodes } from '../../corpus/dataset.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { fieldOfNode, fieldsIn, type Fields } from '../explain/fields.js';
import type { CorpusView } from '../model/view.js';
import type { Arrival } from './arrivals.js';

/** What came of an arrival, in the research field of its venue. */
export interface FollowUp extends Arrival {
  field: number;
  lastYear: number;
  /** The author's papers in the field from years before the arrival. */
  earlierPaperCount: number;
  /** Their papers in the field from the next year to `lastYear`, ascending. */
  laterPapers: Int32Array;
}

const isInField =
  ({ dataset }: CorpusView, fields: Fields | null, field: number) =>
  (paper: number) =>
    fieldOfNode(fields, dataset.venues[paper]) === field;

/** Null if the venue has no field, or the `years` after the arrival are not complete. */
export function followUpOf(view: CorpusView, { author, paper }: Arrival, years: number): FollowUp | null {
  const { dataset } = view;
  const fields = fieldsIn(view, 'context');
  const field = fieldOfNode(fields, dataset.venues[paper]);
  const year = dataset.years[paper];
  const lastYear = year + years;
  if (field === NONE || lastYear > completeYearsOf(dataset).lastCompleteYear) return null;
  const inField = listAt(papersOfNodes(dataset.authors), author).filter(isInField(view, fields, field));
  return {
    author,
    paper,
    field,
    lastYear,
    earlierPaperCount: inField.filter((own) => dataset.years[own] < year).length,
    laterPapers: inField.filter((own) => dataset.years[own] > year && dataset.years[own] <= lastYear),
  };
}

/** The author's earlier co-authors whose first paper in the field came after the arrival, the earliest first. */
export function followersOf(view: CorpusView, { author, paper, field, lastYear }: FollowUp): Arrival[] {
  const { years, authors } = view.dataset;
  const papersOfAuthors = papersOfNodes(authors);
  const inField = isInField(view, fieldsIn(view, 'context'), field);
  const coauthors = new Set<number>();
  for (const earlier of listAt(papersOfAuthors, author)) {
    if (years[earlier] >= years[paper]) break;
    for (const coauthor of listAt(authors.ofPaper, earlier)) coauthors.add(coauthor);
  }
  const followers = [];
  for (const coauthor of coauthors) {
    const first = listAt(papersOfAuthors, coauthor).find(inField);
    if (first !== undefined && years[first] > years[paper] && years[first] <= lastYear)
      followers.push({ author: coauthor, paper: first });
  }
  return followers.sort((a, b) => a.paper - b.paper);
}

import { storedIndex } from '../../common/derived.js';
import { paperCount, type Dataset } from '../dataset.js';
import { NONE } from '../columns/lists.js';
import { hasText } from '../columns/texts.js';

export interface FieldCoverage {
  field: string;
  paperCount: number;
  share: number;
}

/** How many papers have each field. */
export const coverageOf = storedIndex('coverage', (dataset: Dataset): FieldCoverage[] => {
  const filled =
    ({ offsets }: { offsets: Int32Array }) =>
    (paper: number) =>
      offsets[paper + 1] > offsets[paper];
  const has = {
    title: (paper: number) => hasText(dataset.titles, paper),
    abstract: (paper: number) => hasText(dataset.abstracts, paper),
    doi: (paper: number) => hasText(dataset.dois, paper),
    venue: (paper: number) => dataset.venues[paper] !== NONE,
    authors: filled(dataset.authors.ofPaper),
    concepts: filled(dataset.concepts.ofPaper),
    contexts: filled(dataset.contexts.ofPaper),
    citationCount: (paper: number) => dataset.citationCounts[paper] !== NONE,
    documentTypes: filled(dataset.documentTypes.ofPaper),
    funders: filled(dataset.funders.ofPaper),
    institutions: filled(dataset.institutions.ofPaper),
    labels: filled(dataset.labels.ofPaper),
  };
  return Object.entries(has).map(([field, isFilled]) => {
    let count = 0;
    for (let paper = paperCount(dataset) - 1; paper >= 0; paper--) if (isFilled(paper)) count++;
    return { field, paperCount: count, share: count / Math.max(1, paperCount(dataset)) };
  });
});

import { storedIndex } from '../../common/derived.js';
import { paperCount, type Dataset } from '../dataset.js';
import { NONE, type Lists } from '../columns/lists.js';
import { filledCount } from '../columns/texts.js';

export interface FieldCoverage {
  field: string;
  paperCount: number;
  share: number;
}

/** How many papers have each field. */
export const coverageOf = storedIndex('coverage', (dataset: Dataset): FieldCoverage[] => {
  const papers = paperCount(dataset);
  const known = (values: Int32Array) => values.reduce((count, value) => count + Number(value !== NONE), 0);
  function listed({ ofPaper: { offsets } }: { ofPaper: Lists }): number {
    let count = 0;
    for (let paper = 0; paper < papers; paper++) if (offsets[paper + 1] > offsets[paper]) count++;
    return count;
  }
  const counts = {
    title: filledCount(dataset.titles),
    abstract: filledCount(dataset.abstracts),
    doi: filledCount(dataset.dois),
    venue: known(dataset.venues),
    authors: listed(dataset.authors),
    concepts: listed(dataset.concepts),
    contexts: listed(dataset.contexts),
    citationCount: known(dataset.citationCounts),
    documentTypes: listed(dataset.documentTypes),
    funders: listed(dataset.funders),
    institutions: listed(dataset.institutions),
    labels: listed(dataset.labels),
  };
  return Object.entries(counts).map(([field, count]) => ({
    field,
    paperCount: count,
    share: count / Math.max(1, papers),
  }));
});

import { derived } from '../common/derived.js';
import { nodeCount, type Dataset } from '../corpus/dataset.js';
import { groupPositions, listLength, type Lists } from '../corpus/lists.js';

/** Whom a paper is ranked against: its year, or those of its year with the same main document type. */
export type Cohort = 'YEAR' | 'YEAR_AND_TYPE';

export interface Cohorts {
  /** The papers of each cohort, in order. */
  members: Lists;
  ofPaper: Int32Array;
}

function groupBy({ years }: Dataset, keyOf: (paper: number) => number): Cohorts {
  const cohortOfKey = new Map<number, number>();
  const ofPaper = years.map((_, paper) => {
    const key = keyOf(paper);
    if (!cohortOfKey.has(key)) cohortOfKey.set(key, cohortOfKey.size);
    return cohortOfKey.get(key) ?? 0;
  });
  return { members: groupPositions(ofPaper, cohortOfKey.size), ofPaper };
}

export const cohortsBy: Record<Cohort, (dataset: Dataset) => Cohorts> = {
  YEAR: derived((dataset: Dataset) => groupBy(dataset, (paper) => dataset.years[paper])),
  YEAR_AND_TYPE: derived((dataset: Dataset) => {
    const types = dataset.documentTypes.ofPaper;
    const untyped = nodeCount(dataset.documentTypes);
    const mainType = (paper: number) =>
      listLength(types, paper) > 0 ? types.items[types.offsets[paper]] : untyped;
    return groupBy(dataset, (paper) => dataset.years[paper] * (untyped + 1) + mainType(paper));
  }),
};

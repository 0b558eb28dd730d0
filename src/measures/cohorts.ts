import { nodeCount, type Dataset } from '../corpus/dataset.js';
import { listLength, NONE } from '../corpus/columns/lists.js';
import type { Grouping } from '../statistics/group-ranks.js';

/** Whom a paper is ranked against: its year, or those of its year with its main document type or its research field. */
export type Cohort = 'YEAR' | 'YEAR_AND_TYPE' | 'YEAR_AND_FIELD';

/** Parts the papers from `start` up to `end`, which are those of one year, into cohorts. */
export type Cohorts = (year: { start: number; end: number }) => Grouping;

/** The papers whose class is `NONE` form a cohort of their own. */
export const cohortsByClass =
  (classCount: number, classOf: (paper: number) => number): Cohorts =>
  ({ start, end }) => {
    const groups = new Int32Array(end - start);
    for (let paper = start; paper < end; paper++) groups[paper - start] = classOf(paper) - NONE;
    return { groups, count: classCount + 1 };
  };

export const wholeYears: Cohorts = ({ start, end }) => ({ groups: new Int32Array(end - start), count: 1 });

export const mainTypeOf = ({ documentTypes: { ofPaper } }: Dataset, paper: number): number =>
  listLength(ofPaper, paper) > 0 ? ofPaper.items[ofPaper.offsets[paper]] : NONE;

export const cohortsByType = (dataset: Dataset): Cohorts =>
  cohortsByClass(nodeCount(dataset.documentTypes), (paper) => mainTypeOf(dataset, paper));

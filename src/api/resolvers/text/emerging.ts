import { inRange, listSize } from '../../../analyses/arguments.js';
import { emergingConcepts, type EmergingConcept } from '../../../analyses/text/emerging-concepts.js';
import { fieldsOfOrigin } from '../../../analyses/text/fields-of-origin.js';
import { earlierPapersOf } from '../../../analyses/text/work-concepts.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { completeYearsOf } from '../../../corpus/quality/complete-years.js';
import type { Resolvers } from '../../generated/types.js';
import { researchFields } from '../model/research-fields.js';
import { conceptAt } from './concepts.js';

export interface EmergingConceptParent extends EmergingConcept {
  view: CorpusView;
  year: number;
}

const MOST_PAPERS_OF_ORIGIN = 200;

const firstPapersOf = ({ view, node, year }: EmergingConceptParent, count: number) =>
  earlierPapersOf(view.dataset, node, year + 1).subarray(0, count);

export const emergingResolvers: Resolvers = {
  Corpus: {
    emergingConcepts(view, { year: asked, first }) {
      const year = asked ?? completeYearsOf(view.dataset).lastCompleteYear;
      return emergingConcepts(view.dataset, year, listSize(first)).map((rising) => ({
        ...rising,
        view,
        year,
      }));
    },
  },
  EmergingConcept: {
    concept: ({ view, node }) => conceptAt(view, node),
    growth: ({ paperCount, expectedPaperCount }) =>
      expectedPaperCount > 0 ? paperCount / expectedPaperCount : null,
    firstPapers: (rising, { first }) =>
      Array.from(firstPapersOf(rising, listSize(first)), (paper) => ({ view: rising.view, paper })),
    originFields(rising, { papers }) {
      const fields = researchFields(rising.view, 'context');
      const first = firstPapersOf(rising, inRange('papers', papers, 1, MOST_PAPERS_OF_ORIGIN));
      return fieldsOfOrigin(rising.view, first).map((origin) => ({ ...origin, field: fields[origin.field] }));
    },
  },
};

import type { CorpusView } from '../../analyses/model/view.js';
import { UserError } from '../../common/errors.js';
import { coverageOf } from '../../corpus/quality/coverage.js';
import { findPapers, paperCount, yearRanges } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/columns/strings.js';
import type { Resolvers } from '../generated/types.js';
import { dateOfYear } from '../values.js';
import { nodeWithId } from './nodes.js';

export type CorpusParent = CorpusView;

export const corpusResolvers: Resolvers = {
  Corpus: {
    paperCount: ({ dataset }) => paperCount(dataset),
    isSynthetic: ({ dataset }) => dataset.isSynthetic,
    years: ({ dataset }) =>
      yearRanges(dataset).map(({ year, start, end }) => ({
        year,
        date: dateOfYear(year),
        paperCount: end - start,
      })),
    coverage: ({ dataset }) => coverageOf(dataset),
    importChoices: ({ dataset }) => Object.entries(dataset.choices).map(([name, value]) => ({ name, value })),
    paper(view, { id }) {
      const papers = findPapers(view.dataset, id);
      if (papers.length < 2) return papers.length === 0 ? null : { view, paper: papers[0] };
      const candidates = papers.map((paper) => stringAt(view.dataset.ids, paper));
      throw new UserError(
        `Several papers share "${id}". Ask for one of them by its id: ${candidates.join(', ')}.`,
      );
    },
    author: (view, { id }) => nodeWithId(view, view.dataset.authors, id),
    concept: (view, { id }) => nodeWithId(view, view.dataset.concepts, id),
    context: (view, { id }) => nodeWithId(view, view.dataset.contexts, id),
  },
};

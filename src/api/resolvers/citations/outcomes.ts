import { listLength } from '../../../corpus/columns/lists.js';
import { outcomeOfPaper } from '../../../measures/outcomes/year-outcomes.js';
import {
  disruptionNullReason,
  disruptionScore,
  type DisruptionCounts,
} from '../../../measures/outcomes/disruption-counter.js';
import { disruptionCountsOf } from '../../../measures/outcomes/disruption.js';
import type { CitationOutcome } from '../../../measures/outcomes/outcome.js';
import type { Resolvers } from '../../generated/types.js';
import type { PaperParent } from '../paper.js';

export interface DisruptionParent extends PaperParent, DisruptionCounts {
  years: number;
}

const outcomeOf = ({ view, paper }: PaperParent, outcome: CitationOutcome, years: number) =>
  outcomeOfPaper(view, outcome, years, paper);

const referenceCount = ({ view, paper }: PaperParent) => listLength(view.dataset.citedWorks, paper);
const nullReason = (parent: DisruptionParent) =>
  disruptionNullReason(referenceCount(parent), parent.onlyPaperCount + parent.bothCount);

export const outcomeResolvers: Resolvers = {
  Paper: {
    citationsWithin: (parent, { years }) => outcomeOf(parent, 'CITATIONS_WITHIN', years).value,
    reach: (parent, { years }) => outcomeOf(parent, 'REACH', years).value,
    outcome: (parent, { of, years }) => outcomeOf(parent, of, years),
    disruption({ view, paper }, { years }) {
      const counts = disruptionCountsOf(view.dataset, paper, years);
      return counts && { ...counts, view, paper, years };
    },
  },
  // Only the percentile needs the paper's whole year.
  Disruption: {
    score: (parent) => (nullReason(parent) ? null : disruptionScore(parent)),
    percentile: (parent) => outcomeOf(parent, 'DISRUPTION', parent.years).percentile,
    referenceCount,
    nullReason,
  },
};

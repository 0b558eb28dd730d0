import { NONE } from '../../corpus/columns/lists.js';
import type { Measure } from '../../measures/measure.js';
import { UNSCORED_REASONS } from '../../measures/score.js';
import { noveltyRanks, type RankChoice } from '../ranks/cohort-ranks.js';
import { selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import { outcomeRanks, type HitQuestion, type OutcomeRanks } from '../ranks/outcome-ranks.js';
import { scoresOf, type CorpusView } from '../model/view.js';
import { MET, narrow, select, type Exclusion, type Requirement, type Selection } from './sample.js';

/** What every aggregate of novelty and hits is asked. */
export interface Question extends RankChoice, Omit<HitQuestion, 'cohort'> {
  filter?: PaperFilter | null;
}

export const needs = (isMet: (paper: number) => boolean, reason: Exclusion['reason']): Requirement => ({
  exclusions: [{ reason }],
  check: (paper) => (isMet(paper) ? MET : 0),
});

export const needsVenue = ({ dataset: { venues } }: CorpusView): Requirement =>
  needs((paper) => venues[paper] !== NONE, 'NO_VENUE');

export function needsScore(view: CorpusView, measure: Measure): Requirement {
  const { scores, reasons } = scoresOf(view, measure);
  return {
    exclusions: UNSCORED_REASONS.map((unscoredReason) => ({ reason: 'UNSCORED', measure, unscoredReason })),
    check: (paper) => (Number.isNaN(scores[paper]) ? reasons[paper] : MET),
  };
}

export function needsRank(view: CorpusView, measure: Measure, choice: RankChoice): Requirement {
  const percentiles = noveltyRanks(view, measure, choice);
  const { exclusions, check } = needsScore(view, measure);
  return {
    exclusions: [...exclusions, { reason: 'UNRANKED', measure }],
    check(paper) {
      if (!Number.isNaN(percentiles[paper])) return MET;
      const unscored = check(paper);
      return unscored === MET ? exclusions.length : unscored;
    },
  };
}

export const needsOldEnough = ({ judgedEnd }: OutcomeRanks): Requirement =>
  needs((paper) => paper < judgedEnd, 'TOO_RECENT');

/** The paper is known to be a hit or not. */
export function needsOutcome(
  { dataset: { citationCounts } }: CorpusView,
  { percentiles, outcome, judgedEnd }: OutcomeRanks,
): Requirement {
  if (outcome) return needs((paper) => !Number.isNaN(percentiles[paper]), 'NO_OUTCOME');
  const [tooRecent, unknown, unranked] = [0, 1, 2];
  return {
    exclusions: [{ reason: 'TOO_RECENT' }, { reason: 'UNKNOWN_CITATIONS' }, { reason: 'UNRANKED_CITATIONS' }],
    check(paper) {
      if (!Number.isNaN(percentiles[paper])) return paper < judgedEnd ? MET : tooRecent;
      return citationCounts[paper] === NONE ? unknown : unranked;
    },
  };
}

/** Keeps at most `most` evenly spaced papers, so that time and memory stay bounded. */
export function thinned(selection: Selection, most: number): Selection {
  const share = most / selection.papers.length;
  let seen = 0;
  const isKept = () => Math.floor(seen++ * share) < Math.floor(seen * share);
  return share >= 1 ? selection : narrow(selection, needs(isKept, 'NOT_SAMPLED'));
}

/** The selected papers that every measure ranks, and that are known to be hits or not. */
export function judgedSelection(view: CorpusView, measures: Measure[], question: Question): Selection {
  const requirements = measures.map((measure) => needsRank(view, measure, question));
  requirements.push(needsOutcome(view, outcomeRanks(view, question)));
  return select(view, selectPapers(view, question.filter), requirements);
}

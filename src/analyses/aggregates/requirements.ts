import { NONE } from '../../corpus/lists.js';
import type { Measure } from '../../measures/measure.js';
import { UNSCORED_REASONS } from '../../measures/score.js';
import { noveltyRanks, type RankChoice } from '../cohort-ranks.js';
import { selectPapers, type PaperFilter } from '../filter.js';
import { outcomeRanks, type HitQuestion, type OutcomeRanks } from '../outcome-ranks.js';
import { scoresOf, type CorpusView } from '../view.js';
import { narrow, select, type Exclusion, type Requirement, type Selection } from './sample.js';

/** What every aggregate of novelty and hits is asked. */
export interface Question extends RankChoice, Omit<HitQuestion, 'cohort'> {
  filter?: PaperFilter | null;
}

export function needs(isMet: (paper: number) => boolean, reason: Exclusion['reason']): Requirement {
  const exclusion = { reason };
  return (paper) => (isMet(paper) ? null : exclusion);
}

export const needsVenue = ({ dataset: { venues } }: CorpusView): Requirement =>
  needs((paper) => venues[paper] !== NONE, 'NO_VENUE');

export function needsScore(view: CorpusView, measure: Measure): Requirement {
  const { scores, reasons } = scoresOf(view, measure);
  const exclusions = UNSCORED_REASONS.map((unscoredReason): Exclusion => ({
    reason: 'UNSCORED',
    measure,
    unscoredReason,
  }));
  return (paper) => (Number.isNaN(scores[paper]) ? exclusions[reasons[paper]] : null);
}

export function needsRank(view: CorpusView, measure: Measure, choice: RankChoice): Requirement {
  const percentiles = noveltyRanks(view, measure, choice);
  const score = needsScore(view, measure);
  const unranked: Exclusion = { reason: 'UNRANKED', measure };
  return (paper) => (Number.isNaN(percentiles[paper]) ? (score(paper) ?? unranked) : null);
}

export function needsOldEnough({ judgedEnd }: OutcomeRanks): Requirement {
  const tooRecent: Exclusion = { reason: 'TOO_RECENT' };
  return (paper) => (paper < judgedEnd ? null : tooRecent);
}

/** The paper is known to be a hit or not. */
export function needsOutcome({ dataset: { citationCounts } }: CorpusView, ranks: OutcomeRanks): Requirement {
  const { percentiles, outcome } = ranks;
  const oldEnough = needsOldEnough(ranks);
  if (outcome) return needs((paper) => !Number.isNaN(percentiles[paper]), 'NO_OUTCOME');
  const unknown: Exclusion = { reason: 'UNKNOWN_CITATIONS' };
  const unranked: Exclusion = { reason: 'UNRANKED_CITATIONS' };
  return (paper) => {
    if (!Number.isNaN(percentiles[paper])) return oldEnough(paper);
    return citationCounts[paper] === NONE ? unknown : unranked;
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

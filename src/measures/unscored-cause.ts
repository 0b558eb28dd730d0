import { papersOfNodes } from '../corpus/dataset.js';
import { NONE } from '../corpus/columns/lists.js';
import { KNOWN_FROM } from '../model/vocabulary.js';
import type { CorpusView } from './corpus-view.js';
import type { HypergraphName } from './hypergraphs.js';
import type { CoreMeasure, UnscoredReason } from './score.js';
import type { Work } from './scorer.js';

/** What lies behind an `UnscoredReason` of the five measures, and the same in a sentence. */
export const UNSCORED_CAUSES = {
  NOT_TRAINED: 'The corpus is not trained.',
  FIRST_YEAR: 'The corpus has no earlier papers to compare it with.',
  TOO_FEW_EARLIER_CONCEPTS: 'Too few earlier papers have concepts for a model of its year.',
  TOO_FEW_EARLIER_REFERENCES: 'Too few earlier papers have references for a model of its year.',
  AFTER_LAST_MODEL: 'Its year lies beyond the year after the last paper.',
  NO_CONCEPTS: 'It has no keywords or other concepts.',
  ONE_CONCEPT: 'It has only one concept, and a combination takes two.',
  RARE_CONCEPTS: `Fewer than two of its concepts are in ${KNOWN_FROM} or more earlier papers.`,
  NO_CONTEXTS: 'It has no references whose journals are named.',
  ONE_CONTEXT: 'It cites only one journal, and a combination takes two.',
  RARE_CONTEXTS: `Fewer than two of the journals that it cites are cited by ${KNOWN_FROM} or more earlier papers.`,
  NO_AUTHORS: 'It names no authors.',
  NEW_AUTHORS: 'No author has a paper of an earlier year in the corpus.',
  EARLIER_VENUES_UNKNOWN: `Its authors have earlier papers, but none in a venue that ${KNOWN_FROM} or more earlier papers cite.`,
  NO_VENUE: 'It names no venue.',
  RARE_VENUE: `Its venue is cited by fewer than ${KNOWN_FROM} earlier papers.`,
} as const;
export type UnscoredCause = keyof typeof UNSCORED_CAUSES;

function whyNoModel({ dataset, model }: CorpusView, name: HypergraphName, year: number): UnscoredCause {
  if (!model) return 'NOT_TRAINED';
  if (year <= dataset.years[0]) return 'FIRST_YEAR';
  if (year > (model.hypergraphs[name].years.at(-1)?.year ?? Infinity)) return 'AFTER_LAST_MODEL';
  return name === 'content' ? 'TOO_FEW_EARLIER_CONCEPTS' : 'TOO_FEW_EARLIER_REFERENCES';
}

function whyNoHistory({ dataset }: CorpusView, { authors, year }: Work): UnscoredCause {
  if (authors.length === 0) return 'NO_AUTHORS';
  const { offsets, items } = papersOfNodes(dataset.authors);
  const hasEarlierPaper = (author: number) =>
    author !== NONE && offsets[author] < offsets[author + 1] && dataset.years[items[offsets[author]]] < year;
  return Array.from(authors).some(hasEarlierPaper) ? 'EARLIER_VENUES_UNKNOWN' : 'NEW_AUTHORS';
}

/** Why exactly a work has no score. It is worked out on demand, so nothing is stored for it. */
export function unscoredCause(
  view: CorpusView,
  work: Work,
  measure: CoreMeasure,
  reason: UnscoredReason,
): UnscoredCause {
  if (reason === 'NO_MODEL')
    return whyNoModel(view, measure === 'CONTENT' ? 'content' : 'context', work.year);
  if (reason === 'NO_AUTHOR_HISTORY') return whyNoHistory(view, work);
  if (reason === 'UNKNOWN_VENUE') return work.venue !== NONE || work.namesVenue ? 'RARE_VENUE' : 'NO_VENUE';
  return measure === 'CONTENT'
    ? ((['NO_CONCEPTS', 'ONE_CONCEPT'] as const).at(work.concepts.length) ?? 'RARE_CONCEPTS')
    : ((['NO_CONTEXTS', 'ONE_CONTEXT'] as const).at(work.contexts.length) ?? 'RARE_CONTEXTS');
}

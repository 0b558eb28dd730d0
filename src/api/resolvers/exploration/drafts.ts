import { inRange, listSize } from '../../../analyses/arguments.js';
import { matchNames, nearMatchesOf, type UnmatchedName } from '../../../analyses/drafts/names.js';
import { DraftScorer } from '../../../analyses/drafts/scorer.js';
import { rankVenues } from '../../../analyses/drafts/venues.js';
import { newestYear } from '../../../analyses/drafts/years.js';
import type { CorpusView } from '../../../analyses/view.js';
import { UserError } from '../../../common/errors.js';
import { stringAt } from '../../../corpus/strings.js';
import { workOf, type Work } from '../../../measures/scorer.js';
import type { Resolvers } from '../../generated/types.js';
import { nodeAt } from '../nodes.js';
import type { PaperNoveltyParent } from '../novelty.js';

export interface UnmatchedNameParent extends UnmatchedName {
  /** How many names of its draft are unmatched. */
  amongCount: number;
}

export interface DraftParent {
  novelty: PaperNoveltyParent;
  scorer: DraftScorer;
  unmatched: UnmatchedName[];
}

/** Each search for near matches reads every name of its kind. */
const MOST_SEARCHES = 500;

function draftOf(view: CorpusView, work: Work, unmatched: UnmatchedName[]): DraftParent {
  const scorer = new DraftScorer(view, work.year);
  const novelty = { view, work, paper: null, scores: scorer.score(work), rank: scorer.rank.bind(scorer) };
  return { novelty, scorer, unmatched };
}

const nodesIn =
  (facet: 'concepts' | 'contexts' | 'authors') =>
  ({ novelty: { view, work } }: DraftParent) =>
    Array.from(work[facet], (node) => ({ view, facet: view.dataset[facet], node }));

export const draftResolvers: Resolvers = {
  Corpus: {
    draft(view, { year, ...named }) {
      const { work, unmatched } = matchNames(view.dataset, named, year ?? newestYear(view));
      return draftOf(view, work, unmatched);
    },
  },
  UnmatchedName: {
    nearMatches(unmatched, { first }) {
      if (unmatched.amongCount > MOST_SEARCHES) {
        throw new UserError(
          `Near matches are found for drafts with at most ${MOST_SEARCHES} unmatched names. Send fewer names, or leave out \`nearMatches\`.`,
          'LIMIT_EXCEEDED',
        );
      }
      return nearMatchesOf(unmatched, listSize(first)).map((node) => ({
        id: stringAt(unmatched.facet.ids, node),
        name: stringAt(unmatched.facet.names, node),
      }));
    },
  },
  Paper: {
    asDraft: ({ view, paper }, { year }) =>
      draftOf(view, { ...workOf(view.dataset, paper), year: year ?? newestYear(view) }, []),
  },
  Draft: {
    year: ({ novelty }) => novelty.work.year,
    cohortYear: ({ scorer }) => scorer.cohortYear,
    concepts: nodesIn('concepts'),
    contexts: nodesIn('contexts'),
    authors: nodesIn('authors'),
    venue: ({ novelty: { view, work } }) => nodeAt(view, view.dataset.contexts, work.venue),
    unmatched: ({ unmatched }) => unmatched.map((name) => ({ ...name, amongCount: unmatched.length })),
    byVenue(draft, search) {
      listSize(search.first);
      inRange('minPublished', search.minPublished, 0, 1_000_000);
      const { view, work, scores } = draft.novelty;
      return rankVenues(view.dataset, draft.scorer, work.authors, search).map(({ venue, expedition }) => ({
        ...draft,
        novelty: {
          ...draft.novelty,
          work: { ...work, venue },
          scores: { ...scores, EXPEDITION: expedition },
        },
      }));
    },
  },
};

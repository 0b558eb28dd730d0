import { inRange, listSize } from '../../../analyses/arguments.js';
import { draftOf, draftOfPaper, type Draft } from '../../../analyses/drafts/draft.js';
import { nearMatchesOf, type UnmatchedName } from '../../../analyses/drafts/names.js';
import { rankVenues } from '../../../analyses/drafts/venues.js';
import { nearestPapers } from '../../../analyses/text/nearest-papers.js';
import { UserError } from '../../../common/errors.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import type { Resolvers } from '../../generated/types.js';
import { nodeAt } from '../nodes.js';
import type { PaperNoveltyParent } from '../novelty.js';
import { conceptAt } from '../text/concepts.js';

export interface UnmatchedNameParent extends UnmatchedName {
  /** How many names of its draft are unmatched. */
  amongCount: number;
}

export interface DraftParent extends Draft {
  novelty: PaperNoveltyParent;
}

/** Each search for near matches reads every name of its kind. */
const MOST_SEARCHES = 500;

function withNovelty(draft: Draft): DraftParent {
  const { view, work, scores, rank } = draft;
  return { ...draft, novelty: { view, work, paper: null, scores, rank } };
}

const nodesIn =
  (facet: 'concepts' | 'contexts' | 'authors') =>
  ({ view, work }: DraftParent) =>
    Array.from(work[facet]).flatMap((node) => nodeAt(view, view.dataset[facet], node) ?? []);

export const draftResolvers: Resolvers = {
  Corpus: {
    draft: (view, { year, ...input }) => withNovelty(draftOf(view, input, year ?? undefined)),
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
    asDraft: ({ view, paper }, { year }) => withNovelty(draftOfPaper(view, paper, year ?? undefined)),
  },
  Draft: {
    cohortYear: ({ scorer }) => scorer.cohortYear,
    concepts: nodesIn('concepts'),
    contexts: nodesIn('contexts'),
    authors: nodesIn('authors'),
    venue: ({ view, work }) => nodeAt(view, view.dataset.contexts, work.venue),
    unmatched: ({ unmatched }) => unmatched.map((name) => ({ ...name, amongCount: unmatched.length })),
    byVenue(draft, search) {
      listSize(search.first);
      inRange('minPublished', search.minPublished, 0, 1_000_000);
      const { view, work, scores } = draft;
      return rankVenues(view.dataset, draft.scorer, work.authors, search).map(({ venue, expedition }) =>
        withNovelty({ ...draft, work: { ...work, venue }, scores: { ...scores, EXPEDITION: expedition } }),
      );
    },
    nearestPapers: ({ view, concepts, year }, { first }) =>
      nearestPapers(view.dataset, concepts, year, listSize(first)).map(({ paper, similarity, shared }) => ({
        paper: { view, paper },
        similarity,
        sharedConcepts: shared.map((node) => conceptAt(view, node)),
      })),
  },
};

import type { Name, Named } from '../../api.js';
import { LISTED_PAPER, type ListedPaper } from '../../parts/papers/paper-link.js';
import { SCORES_FRAGMENT, type Scores } from '../../parts/scores/scores.js';
import { NEW_WORDS, type Words } from '../../parts/text/keywords.js';
import { CONCEPT_USES } from '../../parts/text/marked-text.js';

export const IDEA = `query Idea(
  $corpus: String!, $title: String, $abstract: String, $references: String,
  $concepts: [String!]!, $contexts: [String!]!, $authors: [String!]!, $venue: String
) {
  corpus(name: $corpus) {
    draft(
      title: $title, abstract: $abstract, references: $references,
      concepts: $concepts, contexts: $contexts, authors: $authors, venue: $venue
    ) {
      cohortYear
      concepts { id name }
      contexts { id name }
      authors { id name }
      venue { id name }
      unmatched { argument name }
      ${CONCEPT_USES}
      ${NEW_WORDS}
      novelty {
        ...Scores
        context { explanation { unknown { name } } }
        team { explanation { authorsWithoutHistory { name } } }
      }
      nearestPapers(first: 6) { paper { ${LISTED_PAPER} } sharedConcepts { name } }
      moreConcepts: completions(hypergraph: CONTENT, first: 8) { ...Suggestion }
      moreContexts: completions(hypergraph: CONTEXT, first: 8) { ...Suggestion }
      nearest: byVenue(order: NEAREST, first: 4) { ...Destination }
      furthest: byVenue(order: FURTHEST, first: 4) { ...Destination }
    }
  }
}

fragment Suggestion on Completion { node { id name } probability }

fragment Destination on Draft {
  venue { id name }
  novelty { expedition { adjustedPercentile } }
}

${SCORES_FRAGMENT}`;

type Explained<List extends string> = { explanation: Record<List, Name[]> | null };
type Destination = { venue: Named; novelty: { expedition: { adjustedPercentile: number | null } } };

export type Suggestion = { node: Named; probability: number };

export interface Draft extends Words, Record<'concepts' | 'contexts' | 'authors', Named[]> {
  cohortYear: number | null;
  venue: Named | null;
  unmatched: { argument: string; name: string }[];
  novelty: Scores & { context: Explained<'unknown'>; team: Explained<'authorsWithoutHistory'> };
  nearestPapers: { paper: ListedPaper; sharedConcepts: Name[] }[];
  moreConcepts: Suggestion[];
  moreContexts: Suggestion[];
  nearest: Destination[];
  furthest: Destination[];
}

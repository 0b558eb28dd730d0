import type { Named } from '../../api.js';
import { SCORES_FRAGMENT, type Scores } from '../../parts/scores/scores.js';
import { NEW_WORDS, type Words } from '../../parts/text/keywords.js';
import { CONCEPT_USES } from '../../parts/text/marked-text.js';

export const PAPER = `query Paper($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    paper(id: $id) {
      id title abstract year doi documentTypes labels isStray
      venue { id name }
      authors { id name }
      contexts { id }
      ${CONCEPT_USES}
      ${NEW_WORDS}
      novelty { ...Scores }
    }
  }
}

${SCORES_FRAGMENT}`;

export interface Paper extends Words {
  id: string;
  title: string | null;
  abstract: string | null;
  year: number;
  doi: string | null;
  documentTypes: string[];
  labels: string[];
  isStray: boolean | null;
  venue: Named | null;
  authors: Named[];
  contexts: { id: string }[];
  novelty: Scores;
}

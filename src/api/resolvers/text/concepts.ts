import {
  conceptsOfPaper,
  mentionsOf,
  newPhrasesOf,
  rareConceptsOf,
  type WorkConcepts,
} from '../../../analyses/text/work-concepts.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { stringAt } from '../../../corpus/columns/strings.js';
import type { Resolvers } from '../../generated/types.js';
import type { NodeOfView } from '../nodes.js';
import type { PaperParent } from '../paper.js';

export interface ConceptUseParent {
  of: WorkConcepts;
  /** Its place in the hyperedge. */
  at: number;
}

export const conceptAt = (view: CorpusView, node: number): NodeOfView => ({
  view,
  facet: view.dataset.concepts,
  node,
});

const usesOf = (of: WorkConcepts) => of.concepts.map((_, at) => ({ of, at }));
const setAsideOf = ({ view, setAside }: WorkConcepts) => setAside.map((node) => conceptAt(view, node));
const ofPaper = ({ view, paper }: PaperParent) => conceptsOfPaper(view, paper);

export const conceptResolvers: Resolvers = {
  Paper: {
    conceptUses: (paper) => usesOf(ofPaper(paper)),
    setAsideConcepts: (paper) => setAsideOf(ofPaper(paper)),
    newConcepts: (paper) => rareConceptsOf(ofPaper(paper)).map(({ node }) => conceptAt(paper.view, node)),
    newPhrases: (paper) => newPhrasesOf(ofPaper(paper)),
  },
  Draft: {
    conceptUses: usesOf,
    setAsideConcepts: setAsideOf,
    newConcepts: (draft) => [
      ...draft.unheardOf.map((name) => ({ name, concept: null, earlierPaperCount: 0 })),
      ...rareConceptsOf(draft).map(({ node, earlierPaperCount }) => ({
        name: stringAt(draft.view.dataset.concepts.names, node),
        concept: conceptAt(draft.view, node),
        earlierPaperCount,
      })),
    ],
    newPhrases: newPhrasesOf,
  },
  ConceptUse: {
    concept: ({ of, at }) => conceptAt(of.view, of.concepts[at]),
    origin: ({ of, at }) => (at < of.keywordCount ? 'GIVEN' : 'FOUND'),
    mentions: ({ of, at }) =>
      mentionsOf(of, of.concepts[at]).map((mention) => ({
        ...mention,
        field: mention.field === 'title' ? 'TITLE' : 'ABSTRACT',
      })),
  },
};

import { derived } from '../../common/derived.js';
import { UserError } from '../../common/errors.js';
import { NONE } from '../../corpus/columns/lists.js';
import type { PaperText } from '../../corpus/phrases/text-phrase.js';
import type { Measure } from '../../measures/measure.js';
import { scoreDraftPhrases } from '../../measures/new-phrases/new-phrases.js';
import { rankerOfScores, type Ranker, type Ranks } from '../../measures/ranker.js';
import type { CoreMeasure, Score } from '../../measures/score.js';
import { workOf, type Work } from '../../measures/scorer.js';
import { conceptsOfPaper, type WorkConcepts } from '../text/work-concepts.js';
import type { CorpusView } from '../model/view.js';
import { checkLimits } from './limits.js';
import { matchNames, type NamedWork, type UnmatchedName } from './names.js';
import { hasAbstracts, peersOf, readingFor, type ReadAs } from './peers.js';
import { readConcepts } from './read-concepts.js';
import { DraftScorer } from './scorer.js';
import { newestYear } from './years.js';

/** A work as its author gives it. */
export interface DraftInput extends NamedWork {
  concepts: readonly string[];
  title?: string | null;
  abstract?: string | null;
}

/** A work outside the corpus, scored by the model of one year. */
export interface Draft extends WorkConcepts {
  work: Work;
  scorer: DraftScorer;
  scores: Record<CoreMeasure, Score> & Partial<Record<Measure, Score>>;
  rank: (measure: Measure, score: Score) => Ranks;
  readAs: ReadAs;
  unmatched: UnmatchedName[];
  /** Its concepts that the corpus lacks. */
  unheardOf: string[];
}

const peerRankers = derived<CorpusView, WeakMap<number[][], Ranker>>(() => new WeakMap());

/** Like stored scores, those of the peers come from their own year's model, which has not seen them. */
function rankerOfPeers(view: CorpusView, year: number, readAs: ReadAs): Ranker {
  const peers = peersOf(view.dataset, year, readAs);
  let ranker = peerRankers(view).get(peers);
  if (!ranker) {
    const scorer = new DraftScorer(view, year);
    const nothingElse = { year, contexts: [], authors: [], venue: NONE };
    ranker = rankerOfScores(peers.map((concepts) => scorer.score({ ...nothingElse, concepts }).CONTENT));
    peerRankers(view).set(peers, ranker);
  }
  return ranker;
}

function scoreDraft(scorer: DraftScorer, draft: Omit<Draft, 'scorer' | 'scores' | 'rank'>): Draft {
  const { view, work, readAs, reading } = draft;
  const { cohortYear } = scorer;
  const keyPhrases = reading()?.keyPhrases.map(({ phrase }) => phrase) ?? [];
  return {
    ...draft,
    scorer,
    scores: { ...scorer.score(work), ...scoreDraftPhrases(view.dataset, keyPhrases, work.year) },
    rank: (measure, score) =>
      measure === 'CONTENT' && score.score !== null && readAs !== 'WHOLE' && cohortYear !== null
        ? rankerOfPeers(view, cohortYear, readAs)(score)
        : scorer.rank(measure, score),
  };
}

const READS_NO_TEXT =
  'This corpus takes no concepts from text, as its concepts are coded or its import chose keywords alone. ' +
  'Give the concepts by name, or import it again with --concepts-from-text always.';

export function draftOf(view: CorpusView, input: DraftInput, year = newestYear(view)): Draft {
  checkLimits(input);
  const { dataset } = view;
  const scorer = new DraftScorer(view, year);
  const hasNames =
    input.concepts.length + input.contexts.length + input.authors.length > 0 || input.references;
  if (!dataset.phrases && (input.title || input.abstract) && !hasNames) throw new UserError(READS_NO_TEXT);
  const text: PaperText = {
    title: input.title ?? '',
    abstract: input.abstract?.trim() && hasAbstracts(dataset, scorer.cohortYear) ? input.abstract : '',
  };
  const { reading, unmatched, ...read } = readConcepts(dataset, { keywords: input.concepts, ...text }, year);
  const { unmatched: otherNames, ...named } = matchNames(dataset, input);
  const keywords = read.concepts.slice(0, read.keywordCount);
  return scoreDraft(scorer, {
    ...read,
    view,
    year,
    text: () => text,
    reading: () => reading,
    work: { year, concepts: [...read.concepts, ...read.unheardOf.map(() => NONE)], ...named },
    readAs: readingFor(dataset, { keywords, ...text }, scorer.cohortYear),
    unmatched: [
      ...unmatched.map((name) => ({ argument: 'concepts' as const, name, facet: dataset.concepts })),
      ...otherNames,
    ],
  });
}

/** A stored paper with the concepts that it has, as if it were of another year. */
export function draftOfPaper(view: CorpusView, paper: number, year = newestYear(view)): Draft {
  return scoreDraft(new DraftScorer(view, year), {
    ...conceptsOfPaper(view, paper),
    year,
    work: { ...workOf(view.dataset, paper), year },
    readAs: 'WHOLE',
    unmatched: [],
    unheardOf: [],
  });
}

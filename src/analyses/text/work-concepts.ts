import { papersOfNodes, type Dataset } from '../../corpus/dataset.js';
import { listAt } from '../../corpus/columns/lists.js';
import { RARE_BELOW } from '../../corpus/phrases/lexicon.js';
import type { TextReading } from '../../corpus/phrases/read-text.js';
import { placeOf, textOfPaper, wordsAt, type PaperText } from '../../corpus/phrases/text-phrase.js';
import { isNewIn } from '../../corpus/phrases/usage.js';
import { readTextIn } from '../drafts/read-concepts.js';
import { paperCountBefore } from '../explain/trajectory.js';
import type { CorpusView } from '../model/view.js';

/** How a paper or a draft came by its concepts. A stored paper's text is read only if it is asked for. */
export interface WorkConcepts {
  view: CorpusView;
  year: number;
  /** The hyperedge: the keywords, and then the concepts that were found. */
  concepts: number[];
  keywordCount: number;
  setAside: number[];
  text: () => PaperText;
  /** Null in a corpus that reads no text. */
  reading: () => TextReading | null;
}

export function conceptsOfPaper(view: CorpusView, paper: number): WorkConcepts {
  const { dataset } = view;
  const { phrases } = dataset;
  const year = dataset.years[paper];
  const concepts = [...listAt(dataset.concepts.ofPaper, paper)];
  const text = () => textOfPaper(dataset, paper);
  let reading: TextReading | null = null;
  return {
    view,
    year,
    concepts,
    keywordCount: phrases?.keywordCounts[paper] ?? concepts.length,
    setAside: phrases ? [...listAt(phrases.setAside, paper)] : [],
    text,
    reading: () => (phrases ? (reading ??= readTextIn(dataset, text(), year)) : null),
  };
}

/** The papers of years before `year` that hold a concept. */
export function earlierPapersOf(dataset: Dataset, node: number, year: number): Int32Array {
  const papers = listAt(papersOfNodes(dataset.concepts), node);
  return papers.subarray(0, paperCountBefore(dataset, dataset.concepts, node, year));
}

/** The concepts that were new or still rare in the work's year, the rarest first. */
export const rareConceptsOf = ({ view, year, concepts }: WorkConcepts) =>
  concepts
    .map((node) => ({ node, earlierPaperCount: earlierPapersOf(view.dataset, node, year).length }))
    .filter(({ earlierPaperCount }) => earlierPaperCount < RARE_BELOW)
    .sort((a, b) => a.earlierPaperCount - b.earlierPaperCount);

/** The key phrases that no earlier paper featured, as the text writes them. */
export function newPhrasesOf({ view: { dataset }, year, text, reading }: WorkConcepts): string[] {
  const { phrases } = dataset;
  if (!phrases) return [];
  const own = text();
  const keyPhrases = reading()?.keyPhrases ?? [];
  return keyPhrases
    .filter(({ phrase }) => isNewIn(phrases.usage, phrase, year))
    .map((it) => wordsAt(own, it));
}

/** Each place where the text names a concept. */
export function mentionsOf({ view, text, reading }: WorkConcepts, node: number) {
  const phrase = view.dataset.phrases?.phraseOfNode[node];
  const spans = reading()?.occurrences.filter(({ of }) => of.phrase === phrase) ?? [];
  const own = text();
  return spans.map((span) => {
    const { field, start, end } = placeOf(own, span);
    return { field, start, end, text: own[field].slice(start, end) };
  });
}

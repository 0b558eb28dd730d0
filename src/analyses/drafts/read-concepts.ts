import type { Dataset } from '../../corpus/dataset.js';
import { conceptKey } from '../../corpus/identity/concepts/concept-key.js';
import { NONE } from '../../corpus/columns/lists.js';
import { isGeneric, lexiconOf } from '../../corpus/phrases/lexicon.js';
import { PhraseFinder } from '../../corpus/phrases/phrase-finder.js';
import { readText, type TextReading } from '../../corpus/phrases/read-text.js';
import { wordsAt, type PaperText } from '../../corpus/phrases/text-phrase.js';
import { findNode } from '../search/find-node.js';

export interface ReadConcepts {
  /** The hyperedge: the keywords, and then the concepts that were found. */
  concepts: number[];
  keywordCount: number;
  setAside: number[];
  /** The keywords that name no concept of the corpus. */
  unmatched: string[];
  /** Those, and the text's own concepts that the corpus lacks, each in one spelling. */
  unheardOf: string[];
  /** Null in a corpus that reads no text. */
  reading: TextReading | null;
}

/** It remembers words, and nothing of any text. */
const finder = new PhraseFinder();

/** A text as the import would read it in a paper of `year`. Null in a corpus that reads no text. */
export const readTextIn = ({ phrases }: Dataset, text: PaperText, year: number): TextReading | null =>
  phrases ? readText(text, lexiconOf(phrases, year), finder) : null;

/** The concepts that a paper of `year` would have in this corpus. Keywords are ids or names. */
export function readConcepts(
  dataset: Dataset,
  { keywords, title = '', abstract = '' }: { keywords: readonly string[] } & Partial<PaperText>,
  year: number,
): ReadConcepts {
  const { phrases } = dataset;
  const given = new Set<number>();
  const unmatched: string[] = [];
  for (const name of new Set(keywords)) {
    const node = findNode(dataset, dataset.concepts, name);
    if (node === NONE) unmatched.push(name);
    else given.add(node);
  }
  const setAside = phrases
    ? [...given].filter((node) => isGeneric(lexiconOf(phrases, year), phrases.phraseOfNode[node]))
    : [];
  for (const node of setAside) given.delete(node);

  const text = { title, abstract };
  const reading = readTextIn(dataset, text, year);
  const concepts = new Set(given);
  const unheardOf = [...unmatched];
  for (const found of reading?.concepts ?? []) {
    const node = phrases && found.phrase !== NONE ? phrases.nodeOfPhrase[found.phrase] : NONE;
    if (node === NONE) unheardOf.push(wordsAt(text, found));
    else concepts.add(node);
  }
  return {
    concepts: [...concepts],
    keywordCount: given.size,
    setAside,
    unmatched,
    unheardOf: [...new Map(unheardOf.map((name) => [conceptKey(name), name])).values()],
    reading,
  };
}

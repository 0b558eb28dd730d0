import type { Lists } from '../columns/lists.js';
import type { PhraseKeys } from './phrase-keys.js';
import type { Usage } from './usage.js';

/**
 * What was read from a corpus's titles and abstracts. A phrase is a number. The first phrases are the keywords,
 * each with the number of its node; the others were drawn from the texts.
 */
export interface Phrases {
  keys: PhraseKeys;
  usage: Usage;
  /** 1 for a phrase of general words, and for one that the user has left out. */
  isExcluded: Uint8Array;
  /** 1 for a phrase that a text can feature before any paper has it as a keyword. */
  isWellFormed: Uint8Array;
  /** Each phrase's concept, or `NONE` if no hyperedge holds it. */
  nodeOfPhrase: Int32Array;
  phraseOfNode: Int32Array;
  /** How many of a paper's concepts, from the first, are its own keywords. The others were found. */
  keywordCounts: Int32Array;
  /** Each paper's generic keywords, which its hyperedge lacks. */
  setAside: Lists;
  /** The concepts that each paper would have without its keywords. */
  conceptsOfText: Lists;
  /** The phrases that each paper's text stresses most. */
  keyPhrases: Lists;
  papersOfKeyPhrase: Lists;
  /** 1 for a paper with an abstract, so that no request reads the abstracts to learn it. */
  hasAbstract: Uint8Array;
  /** The `from` of each alias that named a phrase of some text. */
  ruledPhrases: string[];
}

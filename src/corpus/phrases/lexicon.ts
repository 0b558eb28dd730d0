import { NONE } from '../columns/lists.js';
import type { PhraseKeys } from './phrase-keys.js';
import type { Phrases } from './phrases.js';
import { counterBefore, noCounts, type CountEarlier, type Counts } from './usage.js';

/** All that one year knows of phrases, which is what the years before it have counted. */
export interface Lexicon {
  keys: PhraseKeys;
  countEarlier: CountEarlier;
  /** 1 for a phrase of general words, and for one that the user has left out. */
  isExcluded: Uint8Array | Int32Array;
}

export const lexiconOf = ({ keys, usage, isExcluded }: Phrases, year: number): Lexicon => ({
  keys,
  countEarlier: counterBefore(usage, year),
  isExcluded,
});

/** A concept that fewer earlier papers hold is rare. The model knows the others. */
export const RARE_BELOW = 5;

/** A phrase is generic in its corpus if many papers use it, and nearly all of them only in passing. */
const IN_PASSING = { leastUses: 20, featuredShare: 0.15 };

export const isUsedInPassing = ({ used, featured }: Counts): boolean =>
  used >= IN_PASSING.leastUses && featured < IN_PASSING.featuredShare * used;

export const isGeneric = ({ isExcluded, countEarlier }: Lexicon, phrase: number): boolean =>
  phrase !== NONE && (isExcluded[phrase] === 1 || isUsedInPassing(countEarlier(phrase, noCounts())));

/** Those of a paper's keywords that its hyperedge holds. */
export function keptKeywords(lexicon: Lexicon, keywords: Set<number>): Set<number> {
  const kept = new Set<number>();
  for (const keyword of keywords) if (!isGeneric(lexicon, keyword)) kept.add(keyword);
  return kept;
}

/** Uses that every phrase is taken to have had in passing, so that a few lucky ones do not make it a topic. */
const PRIOR_USES = 5;

/** How far a phrase tends to be what a paper is about. Being a keyword counts twice. */
export const keyness = ({ keyword, featured, used }: Counts): number =>
  (keyword + featured) / (used + PRIOR_USES);

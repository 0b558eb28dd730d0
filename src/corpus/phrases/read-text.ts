import { NONE } from '../columns/lists.js';
import { isUsedInPassing, keyness, RARE_BELOW, type Lexicon } from './lexicon.js';
import type { FoundPhrases, PhraseFinder } from './phrase-finder.js';
import type { Occurrence, PaperText, TextPhrase } from './text-phrase.js';

export interface TextReading extends FoundPhrases {
  /** The established concepts that weigh most, then some that are still rare, then the text's own new ones. */
  concepts: TextPhrase[];
  /** The phrases that the text stresses, except where they are only part of another. */
  keyPhrases: TextPhrase[];
}

// The roles of a phrase. A rising one is still rare, but earlier papers have featured it.
const FEATURED = 1;
const ESTABLISHED = 2;
const RISING = 4;
const CHOSEN = 8;

const RISING_FROM = { keyword: 2, featured: 3 };
const MOST = { established: 25, rising: 5, own: 3, keyPhrases: 30 };
/** How often a text must have a phrase to stress it, outside its title. */
const STRESSED_FROM = { word: 3, words: 2 };

export const isFeatured = ({ roles }: TextPhrase): boolean => (roles & FEATURED) !== 0;

/** Whether it is among the reading's concepts. */
export const isChosen = ({ roles }: TextPhrase): boolean => (roles & CHOSEN) !== 0;

/**
 * Whether an earlier year has featured it. Any other phrase counts only where it is well formed, since its other
 * occurrences are found only if the same year or a later one has put it among the keys.
 */
export const isFamiliar = ({ featured }: TextPhrase): boolean => featured > 0;

function rolesOf(it: TextPhrase, titleLength: number, { countEarlier, isExcluded }: Lexicon): number {
  if (it.phrase !== NONE) {
    if (isExcluded[it.phrase] === 1) return 0;
    countEarlier(it.phrase, it);
  }
  const start = isFamiliar(it) ? it.start : it.wellFormedStart;
  const count = isFamiliar(it) ? it.count : it.wellFormedCount;
  const isStressed =
    it.isDefined ||
    start < titleLength ||
    count >= (it.wordCount > 1 ? STRESSED_FROM.words : STRESSED_FROM.word);
  const featured = isStressed && (it.wellFormedCount > 0 || it.keyword > 0) ? FEATURED : 0;
  if (isUsedInPassing(it)) return featured;
  if (it.held >= RARE_BELOW) return featured | ESTABLISHED;
  return it.keyword >= RISING_FROM.keyword || it.featured >= RISING_FROM.featured
    ? featured | RISING
    : featured;
}

const liesIn = (inner: Occurrence, outer: Occurrence) => inner.start >= outer.start && inner.end <= outer.end;

/** The phrases with one of these roles that somewhere lie within no longer one. Each gets its tally of such places. */
function outermost(occurrences: Occurrence[], roles: number, titleLength: number): TextPhrase[] {
  const kept: Occurrence[] = [];
  for (const next of occurrences) {
    next.of.tally = 0;
    if ((next.of.roles & roles) === 0 || !(next.isWellFormed || isFamiliar(next.of))) continue;
    while (kept.length > 0 && liesIn(kept[kept.length - 1], next)) kept.pop();
    if (kept.length === 0 || !liesIn(next, kept[kept.length - 1])) kept.push(next);
  }
  const phrases: TextPhrase[] = [];
  for (const { of, start } of kept) {
    if (of.tally === 0) phrases.push(of);
    of.tally += start < titleLength ? 2 : 1;
  }
  return phrases;
}

/** Ties keep the order of the text, so that neither a spelling nor a node's number can decide. */
function heaviest(
  phrases: TextPhrase[],
  count: number,
  weightOf: (phrase: TextPhrase) => number,
): TextPhrase[] {
  const kept: TextPhrase[] = [];
  const weights: number[] = [];
  for (const phrase of phrases) {
    const weight = weightOf(phrase);
    if (kept.length === count && weight <= weights[count - 1]) continue;
    let at = Math.min(kept.length, count - 1);
    for (; at > 0 && weights[at - 1] < weight; at--) {
      kept[at] = kept[at - 1];
      weights[at] = weights[at - 1];
    }
    kept[at] = phrase;
    weights[at] = weight;
  }
  return kept;
}

const asConcept = (it: TextPhrase) => (1 + Math.log(it.tally)) * keyness(it);
const asKeyPhrase = (it: TextPhrase) => it.tally * Math.min(it.wordCount, 2);

/** Finds a text's concepts. Papers and drafts are read by this alone. */
export const readText = (text: PaperText, lexicon: Lexicon, finder: PhraseFinder): TextReading =>
  chooseConcepts(finder.find(text, lexicon.keys), text, lexicon);

/** Weighs the phrases that were found in a text. It overwrites the counts and roles that they had. */
export function chooseConcepts(
  { phrases, occurrences }: FoundPhrases,
  text: PaperText,
  lexicon: Lexicon,
): TextReading {
  const titleLength = text.title.length;
  for (const it of phrases) it.roles = rolesOf(it, titleLength, lexicon);
  const outermostOf = (roles: number) => outermost(occurrences, roles, titleLength);

  const established = heaviest(outermostOf(ESTABLISHED), MOST.established, asConcept);
  const rare = outermostOf(ESTABLISHED | RISING).filter(({ roles }) => roles & RISING);
  const rising = heaviest(rare, MOST.rising, asConcept);
  const stressed = outermostOf(FEATURED).filter((it) => !isUsedInPassing(it));
  const keyPhrases = heaviest(stressed, MOST.keyPhrases, asKeyPhrase);
  const own = keyPhrases.filter(
    (it) => it.roles === FEATURED && it.wordCount > 1 && (it.isDefined || it.tally >= STRESSED_FROM.word),
  );
  const concepts = [...established, ...rising, ...own.slice(0, MOST.own)];
  for (const it of concepts) it.roles |= CHOSEN;
  return { concepts, keyPhrases, phrases, occurrences };
}

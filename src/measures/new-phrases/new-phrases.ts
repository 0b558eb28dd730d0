// After Arts, Melluso and Veugelers (2025), with a text's key phrases in place of its noun phrases.
import { setImmediate } from 'node:timers/promises';
import { derived } from '../../common/derived.js';
import { completeYearsOf } from '../../corpus/quality/complete-years.js';
import { paperCount, yearRange, yearRanges, type Dataset } from '../../corpus/dataset.js';
import { listAt, listLength, NONE } from '../../corpus/columns/lists.js';
import type { Phrases } from '../../corpus/phrases/phrases.js';
import { counterBefore, isNewIn, noCounts } from '../../corpus/phrases/usage.js';
import type { Rival } from '../rivals/rival.js';
import { scored, setScore, unscored, unscoredColumns, type Score } from '../score.js';
import { newPairsOfPapers, newPairsOfPhrases } from './new-pairs.js';

/** Before this many years and papers with key phrases, nearly every phrase is new. */
const BASELINE = { years: 3, papers: 200 };
const REUSE_YEARS = 3;

/** The first year whose phrases can be told new. Later papers cannot change it. */
const firstScoredYear = derived((dataset: Dataset): number => {
  const { keyPhrases } = dataset.phrases as Phrases;
  let [years, papers] = [0, 0];
  for (const { year, start, end } of yearRanges(dataset)) {
    if (keyPhrases.offsets[end] > keyPhrases.offsets[start]) years++;
    for (let paper = start; paper < end && papers < BASELINE.papers; paper++) {
      if (listLength(keyPhrases, paper) > 0) papers++;
    }
    if (years >= BASELINE.years && papers >= BASELINE.papers) return year + 1;
  }
  return Infinity;
});

type PhraseScores = Record<'NEW_PHRASES' | 'NEW_PHRASE_PAIRS' | 'NEW_PHRASES_REUSED', Score>;

/** `NONE` stands for a phrase that the corpus has never featured. */
function scorePhrases(
  dataset: Dataset,
  { usage }: Phrases,
  { year, keyPhrases }: { year: number; keyPhrases: number[] },
  countNewPairs: (familiar: number[]) => number,
): PhraseScores {
  const size = keyPhrases.length;
  if (size === 0 || year < firstScoredYear(dataset)) {
    const none = unscored(size === 0 ? 'NO_KEY_PHRASES' : 'TOO_FEW_EARLIER_TEXTS', size);
    return { NEW_PHRASES: none, NEW_PHRASE_PAIRS: none, NEW_PHRASES_REUSED: none };
  }
  const fresh = keyPhrases.filter((phrase) => isNewIn(usage, phrase, year));
  const familiar = keyPhrases.filter((phrase) => !isNewIn(usage, phrase, year));
  const usesUpTo = (last: number, phrase: number) =>
    phrase === NONE ? 0 : counterBefore(usage, last + 1)(phrase, noCounts()).used;
  const reuse = (sum: number, phrase: number) =>
    sum + 1 + usesUpTo(year + REUSE_YEARS, phrase) - usesUpTo(year, phrase);
  return {
    NEW_PHRASES: scored(fresh.length, size),
    NEW_PHRASE_PAIRS:
      familiar.length < 2
        ? unscored('NO_PAIRS', familiar.length)
        : scored(countNewPairs(familiar), familiar.length),
    NEW_PHRASES_REUSED:
      year + REUSE_YEARS <= completeYearsOf(dataset).lastCompleteYear
        ? scored(fresh.reduce(reuse, 0), size)
        : unscored('INCOMPLETE_WINDOW', size),
  };
}

/** The scores that a paper of `year` with these key phrases would have. */
export function scoreDraftPhrases(
  dataset: Dataset,
  keyPhrases: number[],
  year: number,
): Partial<PhraseScores> {
  const { phrases } = dataset;
  if (!phrases) return {};
  const earlierPapers = yearRange(dataset, year).start;
  return scorePhrases(dataset, phrases, { year, keyPhrases }, (familiar) =>
    newPairsOfPhrases(phrases, familiar, earlierPapers),
  );
}

const about = (variant: string, settings = {}) => ({
  variant,
  settings: { baselineYears: BASELINE.years, baselinePapers: BASELINE.papers, ...settings },
});

export const newPhrases: Rival = async (dataset, _request, progress) => {
  const { phrases } = dataset;
  if (!phrases || firstScoredYear(dataset) > completeYearsOf(dataset).lastYear) return {};
  const [fresh, pairs, reused] = [0, 1, 2].map(() => unscoredColumns(paperCount(dataset), 'NO_KEY_PHRASES'));
  const newPairs = newPairsOfPapers(dataset.years, phrases);
  for (const { year, start, end } of yearRanges(dataset)) {
    progress('Counting new phrases', start, paperCount(dataset));
    await setImmediate();
    for (let paper = start; paper < end; paper++) {
      const keyPhrases = [...listAt(phrases.keyPhrases, paper)];
      const scores = scorePhrases(dataset, phrases, { year, keyPhrases }, () => newPairs[paper]);
      setScore(fresh, paper, scores.NEW_PHRASES);
      setScore(pairs, paper, scores.NEW_PHRASE_PAIRS);
      setScore(reused, paper, scores.NEW_PHRASES_REUSED);
    }
  }
  return {
    NEW_PHRASES: { columns: fresh, about: about('The key phrases that no earlier paper featured.') },
    NEW_PHRASE_PAIRS: {
      columns: pairs,
      about: about('The pairs of familiar key phrases that were never key phrases of one earlier paper.'),
    },
    NEW_PHRASES_REUSED: {
      columns: reused,
      about: about('In hindsight: 1 for each new key phrase, and 1 for each later paper that uses it.', {
        reuseYears: REUSE_YEARS,
      }),
    },
  };
};

import { lowerBound } from '../../common/lower-bound.js';
import { listAt, listCount, NONE } from '../../corpus/columns/lists.js';
import type { Phrases } from '../../corpus/phrases/phrases.js';
import { isNewIn } from '../../corpus/phrases/usage.js';

/**
 * For each paper, how many pairs of its familiar key phrases no paper of an earlier year has. Pairs are taken one
 * phrase at a time, so none has to be stored.
 */
export function newPairsOfPapers(
  years: Int32Array,
  { keyPhrases, papersOfKeyPhrase, usage }: Phrases,
): Int32Array {
  const { offsets, items } = keyPhrases;
  const counts = new Int32Array(years.length);
  const lastPartner = new Int32Array(listCount(papersOfKeyPhrase)).fill(NONE);
  const yearMet = new Int32Array(lastPartner.length);
  for (let phrase = 0; phrase < lastPartner.length; phrase++) {
    for (const paper of listAt(papersOfKeyPhrase, phrase)) {
      const year = years[paper];
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        const other = items[at];
        if (other <= phrase) continue;
        if (lastPartner[other] !== phrase) yearMet[other] = year;
        lastPartner[other] = phrase;
        if (yearMet[other] === year && !isNewIn(usage, phrase, year) && !isNewIn(usage, other, year))
          counts[paper]++;
      }
    }
  }
  return counts;
}

function shareAPaper(fewer: Int32Array, more: Int32Array): boolean {
  let at = 0;
  return fewer.some((paper) => more[(at = lowerBound(more, paper, at))] === paper);
}

/** How many pairs of these phrases none of the first `paperCount` papers has among its key phrases. */
export function newPairsOfPhrases(
  { papersOfKeyPhrase }: Phrases,
  phrases: number[],
  paperCount: number,
): number {
  const holders = phrases
    .map((phrase) => listAt(papersOfKeyPhrase, phrase))
    .map((papers) => papers.subarray(0, lowerBound(papers, paperCount)))
    .sort((a, b) => a.length - b.length);
  return holders.reduce(
    (count, fewer, at) => count + holders.slice(at + 1).filter((more) => !shareAPaper(fewer, more)).length,
    0,
  );
}

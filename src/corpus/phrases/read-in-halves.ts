import { setImmediate } from 'node:timers/promises';
import { listAt, ListsBuilder, NONE, type Lists } from '../columns/lists.js';
import { yearRanges, type Dataset } from '../dataset.js';
import { countUses } from './count-uses.js';
import { keptKeywords } from './lexicon.js';
import { PhraseFinder } from './phrase-finder.js';
import type { Phrases } from './phrases.js';
import { chooseConcepts } from './read-text.js';
import { textOfPaper } from './text-phrase.js';
import { UsageBuilder } from './usage.js';

/** Other work, such as feeding the processes that fit, gets a turn after so many papers. */
const PAPERS_A_TURN = 64;

/**
 * The papers' hyperedges, as phrases, had each of two halves of the corpus been imported alone. A paper is read and
 * counted by its half, 0 or 1. One that `isShared` is read by both. Any other has an empty list.
 */
export async function readInHalves(
  dataset: Dataset,
  phrases: Phrases,
  halfOfPaper: Uint8Array,
  isShared: (paper: number) => boolean,
): Promise<Lists[]> {
  const { keys, isExcluded, keywordCounts, setAside } = phrases;
  const finder = new PhraseFinder();
  const halves = [0, 1].map((half) => {
    const usage = new UsageBuilder(isExcluded.length);
    const lexicon = { keys, isExcluded, countEarlier: usage.countEarlier };
    return { half, usage, lexicon, hyperedges: new ListsBuilder() };
  });

  function readPaper(paper: number, readers: typeof halves): void {
    const text = textOfPaper(dataset, paper);
    const found = finder.find(text, keys);
    const held = listAt(dataset.concepts.ofPaper, paper).subarray(0, keywordCounts[paper]);
    const keywords = new Set([...held, ...listAt(setAside, paper)]);
    for (const { half, usage, lexicon, hyperedges } of readers) {
      const reading = chooseConcepts(found, text, lexicon);
      const kept = keptKeywords(lexicon, keywords);
      for (const keyword of kept) hyperedges.push(keyword);
      for (const { phrase } of reading.concepts)
        if (phrase !== NONE && !keywords.has(phrase)) hyperedges.push(phrase);
      if (half === halfOfPaper[paper]) countUses(usage, keywords, kept, reading);
    }
  }

  for (const { year, start, end } of yearRanges(dataset).filter(({ end }) => end <= halfOfPaper.length)) {
    for (let paper = start; paper < end; paper++) {
      const readers = halves.filter(({ half }) => half === halfOfPaper[paper] || isShared(paper));
      if (readers.length > 0) readPaper(paper, readers);
      for (const { hyperedges } of halves) hyperedges.endList();
      if (paper % PAPERS_A_TURN === 0) await setImmediate();
    }
    for (const { usage } of halves) usage.endYear(year);
  }
  return halves.map(({ hyperedges }) => hyperedges.finish());
}

import { Polls } from './poll.js';
import type { Title } from './title.js';

const isPlural = (short: string, long: string) => long === `${short}s`;

/** What a corpus's own titles show of how words are shortened: "phys" is "physics", and seldom "physiology". */
export class WordUsage {
  private readonly meanings = new Polls<string, string>();
  /** Of each word that shortens another: whether the titles that have it are written out. */
  private readonly isWrittenOut = new Polls<string, boolean>();

  constructor(titles: Title[], expansions: Map<Title, Title[]>) {
    for (const [short, longer] of expansions) {
      const end = short.words.length - Number(short.isCut);
      for (const long of longer) {
        for (let at = 0; at < end; at++) {
          if (short.words[at] !== long.words[at])
            this.meanings.add(short.words[at], long.words[at], 1 / longer.length);
        }
      }
    }
    for (const { words, littleWords, isDotted } of titles) {
      for (const word of words)
        if (this.meanings.has(word)) this.isWrittenOut.add(word, littleWords.length > 0 && !isDotted);
    }
  }

  /** From 0 to 1: how well the shortened words bear out that `short` stands for `long`. */
  plausibility(short: Title, long: Title): number {
    const { words, isCut, isDotted } = short;
    let [product, shortened, known] = [1, 0, 0];
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      const full = long.words[at];
      const isLast = at === words.length - 1;
      if (word === full || (isCut && isLast)) continue;
      if (isPlural(word, full) && this.isWhole(word)) {
        product *= words.length > 2 ? 0.5 : 0;
        continue;
      }
      if (this.isWhole(word) && !isDotted) return 0;
      const { count, share } = this.usageOf(word, full);
      const isKnown = word === 'j' || word === 'univ' || count >= 2;
      // A last letter names a series, as in "Review A", unless it is known to stand for the word.
      if (word.length === 1 && word !== 'j' && (count < 3 || (isLast && share < 0.25))) return 0;
      shortened++;
      known += Number(isKnown);
      product *= word.length >= 6 ? 1 : Math.min(1, 5 * share);
    }
    // One shortened word may be chance, as in "Roman Art" and "Roman Artillery".
    return shortened === 1 && known === 0 && !isDotted && !isCut && words.length < 4 ? 0 : product;
  }

  /** Whether titles that are written out have this word, which is then no abbreviation. */
  private isWhole(word: string): boolean {
    const poll = this.isWrittenOut.get(word);
    return word.length > 2 && poll !== undefined && (poll.votes.get(true) ?? 0) > 0.2 * poll.total;
  }

  private usageOf(word: string, full: string): { count: number; share: number } {
    const poll = this.meanings.get(word);
    if (!poll) return { count: 0, share: 1 };
    const count =
      (poll.votes.get(full) ?? 0) +
      (poll.votes.get(full.endsWith('s') ? full.slice(0, -1) : `${full}s`) ?? 0);
    return { count, share: count / poll.total };
  }
}

import { lowerBound } from '../../../common/lower-bound.js';
import { hasNoVowel, INITIALS, type Title } from './title.js';

/** More than there are titles. */
const PLACES = 2 ** 23;

/** The bits of `starts` that a fuller title must share. "hlth" does not begin as "health" does. */
function tellingStarts({ words }: Title): number {
  let mask = 0;
  for (let at = 0; at < words.length && at < 3; at++)
    if (words[at].length === 3 || (words[at].length > 3 && !hasNoVowel(words[at]))) mask |= 1023 << (10 * at);
  return mask;
}

/** Titles in order of their words' initials, so that those which another may stand for are found without comparing all pairs. */
export class TitleIndex {
  readonly titles: Title[] = [];
  private readonly initials: Int32Array;
  private readonly starts: Int32Array;

  constructor(titles: Title[]) {
    const keys = new Float64Array(titles.length);
    titles.forEach(({ initials }, at) => (keys[at] = initials * PLACES + at));
    for (const key of keys.sort()) this.titles.push(titles[key % PLACES]);
    this.initials = new Int32Array(this.titles.map(({ initials }) => initials));
    this.starts = new Int32Array(this.titles.map(({ starts }) => starts));
  }

  withInitialsOf({ initials }: Title): Title[] {
    const start = lowerBound(this.initials, initials);
    return this.titles.slice(start, lowerBound(this.initials, initials + 1, start));
  }

  /** The other titles whose words start as this one's do, as far as it goes if it is cut. None if there are more than `most`. */
  startingLike(title: Title, most: number): Title[] {
    const { initials, starts, titles } = this;
    const end = title.initials + (title.isCut ? 1 << (5 * Math.max(0, INITIALS - title.words.length)) : 1);
    const mask = tellingStarts(title);
    const wanted = title.starts & mask;
    const found = [];
    for (let at = lowerBound(initials, title.initials); at < initials.length && initials[at] < end; at++) {
      if ((starts[at] & mask) === wanted && titles[at] !== title && found.push(titles[at]) > most) return [];
    }
    return found;
  }
}

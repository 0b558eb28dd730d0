import { TitleIndex } from './title-index.js';
import { abbreviates, type Title } from './title.js';

/** A name that so many titles begin like could not be told from them anyway. */
const MOST_CANDIDATES = 1000;

/** For each title, the others that it may abbreviate. */
export function findExpansions(titles: Title[]): Map<Title, Title[]> {
  const index = new TitleIndex(titles.filter(({ words }) => words.length > 1));
  const expansions = new Map<Title, Title[]>();
  for (const title of index.titles) {
    const longer = index.startingLike(title, MOST_CANDIDATES).filter((other) => abbreviates(title, other));
    if (longer.length > 0 && title.words.some(({ length }) => length > 2)) expansions.set(title, longer);
  }
  return expansions;
}

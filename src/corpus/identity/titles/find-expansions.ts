import { abbreviates, hasNoVowel, type Title } from './title.js';

const INDEXED_WORDS = 4;
/** A name that so many titles begin like could not be told from them anyway. */
const MOST_CANDIDATES = 3000;

const keyAt = ({ words }: Title, at: number) => `${at}${words[0][0]}${words[1][0]}${words[at].slice(0, 3)}`;

/** The first six initials in five bits each, which rule out most candidates unread. */
const initialsOf = ({ words }: Title) =>
  words.reduce((bits, word, at) => (at < 6 ? bits | ((word.charCodeAt(0) & 31) << (5 * at)) : bits), 0);

/** For each title, the others that it may abbreviate. They are found through its rarest word, and not pair by pair. */
export function findExpansions(titles: Title[]): Map<Title, Title[]> {
  const initials = Int32Array.from(titles, initialsOf);
  const index = new Map<string, number[]>();
  const postings = titles.map((title, own) => {
    const rarest: number[][] = [];
    if (title.words.length < 2) return rarest;
    for (let at = 0; at < Math.min(INDEXED_WORDS, title.words.length); at++) {
      if (title.words[at].length < 3) continue;
      const key = keyAt(title, at);
      let holders = index.get(key);
      if (!holders) index.set(key, (holders = []));
      holders.push(own);
      // "hlth" does not begin as "health" does.
      if (title.words[at].length === 3 || !hasNoVowel(title.words[at])) rarest.push(holders);
    }
    return rarest;
  });
  const expansions = new Map<Title, Title[]>();
  titles.forEach((title, at) => {
    if (postings[at].length === 0) return;
    const candidates = postings[at].reduce((fewest, holders) =>
      holders.length < fewest.length ? holders : fewest,
    );
    if (candidates.length > MOST_CANDIDATES) return;
    const mask = title.isCut ? 2 ** (5 * Math.min(6, title.words.length)) - 1 : -1;
    const longer: Title[] = [];
    for (const other of candidates) {
      if ((initials[other] & mask) === initials[at] && other !== at && abbreviates(title, titles[other]))
        longer.push(titles[other]);
    }
    if (longer.length > 0) expansions.set(title, longer);
  });
  return expansions;
}

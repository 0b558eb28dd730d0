import { splitWords } from '../../records/names.js';
import { CLEAR_SHARE, Poll } from '../titles/poll.js';
import { shortens } from '../titles/title.js';
import { GENERIC, meetingWords, ownWords } from './conferences.js';
import type { ContextNames } from './context-names.js';

/** "P 18 ACM", "2018 IEEE" or "IEEE INT C". */
const CUT_MEETING = /^(?:p|proc|\d+) |\b(?:int|ieee|acm) (?:c|s|conf)\b/;
const MOST_CANDIDATES = 300;

/** From 0 to 1: how well a cut name fits the start of a title. Words that any conference has may be left out, or stand elsewhere. */
function fitOf(cut: string[], title: string[], isCut: boolean): number {
  let [fit, next] = [1, 0];
  for (const word of cut) {
    let at = next;
    while (at < title.length && !shortens(word, title[at]) && GENERIC.test(title[at])) at++;
    if (at < title.length && shortens(word, title[at])) {
      for (; next < at; next++)
        if (!cut.some((other) => shortens(other, title[next])))
          fit *= /^(?:ieee|acm|conf)/.test(title[next]) ? 0.5 : 0.1;
      next++;
    } else if (!GENERIC.test(word) || !title.some((its) => shortens(word, its))) return 0;
  }
  if (!isCut && ownWords(title.slice(next)).length > 0) return 0;
  return title.some((word, at) => at >= next && word.startsWith('worksh')) ? fit / 5 : fit;
}

/** The first word in full if it is the only one, and else the starts of the first two. */
const keyOf = ([first, second]: string[]) => (second ? `${first.slice(0, 3)} ${second[0]}` : first);

/** Joins a name such as "P 18 ACM KILN INT", where cutting left little of the title, to the one conference that it fits. */
export function joinCutConferences(
  { groups, titles, shortNames }: ContextNames,
  conferences: Set<number>,
): void {
  const index = new Map<string, { name: number; words: string[] }[]>();
  const wholeGroups = new Set<number>();
  for (const name of conferences) {
    if (titles.get(name)?.isCut) continue;
    const words = splitWords(groups.texts[name]);
    const own = ownWords(words);
    wholeGroups.add(groups.groupOf(name));
    for (const key of new Set([keyOf(own), own[0]]))
      if (!index.get(key)?.push({ name, words })) index.set(key, [{ name, words }]);
  }
  for (const [name, isCut] of shortNames) {
    if (
      !CUT_MEETING.test(groups.texts[name]) ||
      wholeGroups.has(groups.groupOf(name)) ||
      groups.isMarked(name)
    )
      continue;
    const words = meetingWords(groups.texts[name]).filter((word) => !/^\d+(?:st|nd|rd|th)?$/.test(word));
    const own = ownWords(words);
    const isTelling =
      own.length > 1
        ? own.join('').length >= 7
        : own.length === 1 && words.length > 2 && own[0] !== words.at(-1);
    const candidates = (isTelling && index.get(keyOf(own))) || [];
    if (candidates.length === 0 || candidates.length > MOST_CANDIDATES) continue;
    const fits = new Map<number, number>();
    for (const candidate of candidates) {
      const group = groups.groupOf(candidate.name);
      fits.set(group, Math.max(fits.get(group) ?? 0, fitOf(words, candidate.words, isCut)));
    }
    const readings = new Poll<number>();
    for (const [group, fit] of fits) readings.add(group, fit * groups.totalOf(group));
    const conference = readings.winner(CLEAR_SHARE);
    // A conference that is seldom cited in full may not be the one that is meant.
    if (
      conference !== undefined &&
      (readings.votes.get(conference) ?? 0) >= Math.max(3, groups.totalOf(name) / 2)
    )
      groups.join(name, conference, 'cut-off title');
  }
}

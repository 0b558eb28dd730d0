import { NONE } from '../../columns/lists.js';
import { splitWords } from '../../records/names.js';
import { spells } from '../titles/spells.js';
import { CLEAR_SHARE, Polls } from '../titles/poll.js';
import { isSubsequence } from '../titles/title.js';
import { loneAcronym, ownWords } from './conferences.js';
import type { ContextNames } from './context-names.js';

/** A title is compared with so many of the most used that have its acronym. */
const MOST_COMPARED = 8;
const USUAL_SHARE = 0.3;

/** Beside an acronym there is one of these, or nothing. */
const MAY_BE_ACRONYM = /\b(?:p|proc\w*|ieee|acm|conf\w*|int|symp\w*|worksh\w*)\b/;

const organiserOf = (folded: string) => /\b(?:ieee|acm)\b/.exec(folded)?.[0];

/** By its initials, or by the starts of its words, as in "GLOBECOM". */
const standsFor = (acronym: string, key: string) =>
  spells(acronym, key, 1) ||
  (acronym.length > 5 && !key.includes(acronym)) ||
  (acronym.length > 4 && isSubsequence(acronym, key));

/** Whether two titles with one acronym have the same words in any order, but for one that a co-sponsor may add. */
function areOneMeeting(one: string, other: string): boolean {
  const [fewer, more] = [one, other]
    .map((key) => ownWords(splitWords(key)))
    .sort((a, b) => a.length - b.length);
  const [organiser, otherOrganiser] = [one, other].map(organiserOf);
  return (
    one.includes('worksh') === other.includes('worksh') &&
    (organiser ?? otherOrganiser) === (otherOrganiser ?? organiser) &&
    more.length - fewer.length <= Number(fewer.length > 1) &&
    fewer.every((word) => more.some((its) => its.startsWith(word) || word.startsWith(its)))
  );
}

/** Joins the titles that are given with one acronym, and then the acronym to the one conference that it stands for. */
export function joinConferenceAcronyms(
  { groups, titles, typed }: ContextNames,
  conferences: Set<number>,
  meanings: Polls<string, number>,
): void {
  const { texts } = groups;
  const acronymsOfGroup = new Polls<number, string>();
  for (const [acronym, { votes }] of meanings)
    for (const [name, uses] of votes) acronymsOfGroup.add(groups.groupOf(name), acronym, uses);
  // A title that is once given with another meeting's acronym must not join that meeting.
  for (const [acronym, { votes }] of meanings) {
    for (const name of votes.keys()) {
      const poll = acronymsOfGroup.get(groups.groupOf(name));
      if (poll && (poll.votes.get(acronym) ?? 0) < USUAL_SHARE * poll.total) votes.delete(name);
    }
  }
  for (const { votes } of meanings.values()) {
    const names = [...votes.keys()].sort((a, b) => groups.totalOf(b) - groups.totalOf(a));
    names.forEach((name, rank) => {
      const larger = names
        .slice(0, Math.min(rank, MOST_COMPARED))
        .find((other) => areOneMeeting(texts[name], texts[other]));
      if (larger !== undefined) groups.join(name, larger, 'a conference with the same acronym');
    });
  }
  for (const name of conferences) {
    // "KILN - Conference on Kilns" has its acronym without brackets.
    const words = splitWords(texts[name]);
    for (const acronym of words.length > 3 ? [words[0], words[words.length - 1]] : []) {
      const votes = meanings.get(acronym)?.votes;
      const other = votes ? groups.indexOf(words.filter((word) => word !== acronym).join(' ')) : NONE;
      if (votes?.has(other)) groups.join(name, other, 'a conference with the same acronym');
    }
  }
  const groupsOfAcronym = new Polls<string, number>();
  for (const [acronym, { votes }] of meanings) {
    for (const [name, uses] of votes) {
      if (!standsFor(acronym, texts[name])) continue;
      groupsOfAcronym.add(acronym, groups.groupOf(name), uses);
      groupsOfAcronym.add(`${acronym} ${organiserOf(texts[name])}`, groups.groupOf(name), uses);
    }
  }
  const isKnown = (word: string) => word.length < 12 && meanings.has(word);
  for (const { name, words } of titles.values()) {
    if (words.length > 4 || (words.length > 1 && !MAY_BE_ACRONYM.test(texts[name])) || !words.some(isKnown))
      continue;
    const [acronym, organiser] = [loneAcronym(texts[name]), organiserOf(texts[name])];
    const conference =
      acronym && groupsOfAcronym.winner(organiser ? `${acronym} ${organiser}` : acronym, CLEAR_SHARE);
    // "Cloud" alone is a word, whatever conference is called so.
    const isWord = words.length === 1 && typed.has(name);
    if (
      typeof conference === 'number' &&
      !isWord &&
      !groups.isMarked(name) &&
      texts[name].includes('worksh') === texts[conference].includes('worksh')
    )
      groups.join(name, conference, "the conference's acronym");
  }
}

import { distance } from 'fastest-levenshtein';
import { wordKey } from '../concepts/concept-key.js';
import { CLEAR_SHARE, Polls, Poll } from '../titles/poll.js';
import { TitleIndex } from '../titles/title-index.js';
import { isSubsequence, shortens, type Title } from '../titles/title.js';
import type { ContextNames } from './context-names.js';

/** Only a context with so many uses takes in slips, and only those that are this many times rarer. */
const [WELL_KNOWN, MUCH_LARGER] = [30, 6];

export const MAY_BE_INITIALS = 'may be its initials';

const sortedLetters = (word: string) => [...word].sort().join('');

/** A letter or two dropped, added or swapped. One letter for another makes "micro" of "macro", so not at the start. */
function isMistyped(word: string, right: string): boolean {
  const [shorter, longer] = word.length < right.length ? [word, right] : [right, word];
  if (longer.length < 7 || longer.length - shorter.length > 1) return false;
  const edits = distance(word, right);
  if (edits === 2) return sortedLetters(word) === sortedLetters(right);
  return (
    edits === 1 &&
    word.at(-1) === right.at(-1) &&
    (word.length !== right.length || word.startsWith(right.slice(0, 4)))
  );
}

/** "archaeology" for "archaeological", but not "physics" for "physiology". */
const differInEnding = (word: string, right: string) =>
  Math.min(word.length, right.length) > 7 &&
  word.startsWith(right.slice(0, Math.max(7, Math.min(word.length, right.length) - 2)));

/** A spelling with a letter less is cut a letter later. */
function areCutAlike(word: string, right: string): boolean {
  const [shorter, longer] = [word, right]
    .map((each) => each.replace('ae', 'e'))
    .sort((a, b) => a.length - b.length);
  return shorter.length > 4 && longer.length - shorter.length <= 2 && longer.startsWith(shorter);
}

/** How a name strays from a title of as many words, or null if it is another. */
function slipOf(name: Title, title: Title): 'spelling' | 'misspelling' | 'abbreviation' | null {
  const { words } = name;
  if (words.length !== title.words.length) return null;
  const isLong = words.filter(({ length }) => length > 1).length > 2 || words.length > 3;
  let slip: 'spelling' | 'misspelling' | 'abbreviation' = 'spelling';
  for (let at = 0; at < words.length; at++) {
    const [word, right] = [words[at], title.words[at]];
    if (word === right || (at === words.length - 1 && name.isCut && title.isCut && areCutAlike(word, right)))
      continue;
    const isShortened = (word === 'j' || word.length > 1) && shortens(word, right);
    if (isShortened ? word === 'j' : word.at(-1) === right.at(-1) && wordKey(word) === wordKey(right))
      continue;
    if (isMistyped(word, right) && (words.length > 1 || (right.length > 8 && word.endsWith(right.slice(-2)))))
      slip = 'misspelling';
    else if (words.length > 2 && isShortened) slip = slip === 'spelling' ? 'abbreviation' : slip;
    else if (isLong && words[0] !== 'journal' && differInEnding(word, right)) slip = 'misspelling';
    else return null;
  }
  // "Anthropology and Archaeology" is not "Anthropological Archaeology".
  return isSubsequence(name.littleWords, title.littleWords) ||
    (isLong && !name.littleWords.includes('and') && slip === 'spelling')
    ? slip
    : null;
}

/** Joins to a well-known context the much rarer names that misspell it, shorten it oddly, or give its initials. */
export function joinSlips(
  { groups, titles, typed, flawed }: ContextNames,
  fullerNames: Map<number, number[]>,
): void {
  const used = [...titles.values()].filter(({ name }) => groups.uses[name] > 1);
  const known = used.filter(({ name }) => groups.totalOf(name) >= WELL_KNOWN);
  const index = new TitleIndex(known);
  const mostUses = new Int32Array(groups.texts.length);
  for (const { name } of used)
    mostUses[groups.groupOf(name)] = Math.max(mostUses[groups.groupOf(name)], groups.uses[name]);
  // A name that is a lesser part of its group must not take the rest along.
  const isOpen = (name: number) =>
    !groups.isMarked(name) &&
    groups.uses[name] >= Math.max(mostUses[groups.groupOf(name)], groups.totalOf(name) / 4);
  const joins: [name: number, group: number, reason: string][] = [];
  for (const title of used) {
    const { name } = title;
    if (!isOpen(name)) continue;
    const slips = new Map<number, string>();
    for (const other of index.withInitialsOf(title)) {
      const slip = groups.groupOf(other.name) === groups.groupOf(name) ? null : slipOf(title, other);
      // "Archaeologia" and "Archeologia" are two journals.
      if (
        slip &&
        ((slip === 'spelling' && title.words.length > 1) ||
          groups.totalOf(other.name) >= MUCH_LARGER * groups.totalOf(name))
      )
        slips.set(groups.groupOf(other.name), slip);
    }
    if (slips.size === 0) continue;
    const readings = new Poll<number>();
    const rivals = (fullerNames.get(name) ?? []).map((fuller) => groups.groupOf(fuller));
    for (const group of new Set([...slips.keys(), ...rivals])) readings.add(group, groups.totalOf(group));
    const group = readings.winner(CLEAR_SHARE);
    const slip = group === undefined ? undefined : slips.get(group);
    if (group !== undefined && slip) joins.push([name, group, slip]);
  }
  for (const [name, group, slip] of joins)
    if (groups.join(name, group, slip) && slip !== 'spelling') flawed.add(name);

  const byInitials = new Polls<string, number>();
  for (const { name, words, isCut } of known)
    if (!isCut && words.length > 2)
      byInitials.add(words.map((word) => word[0]).join(''), groups.groupOf(name), groups.uses[name]);
  for (const { name, words } of used) {
    const group = words.length === 1 && !typed.has(name) ? byInitials.winner(words[0], 0.9) : undefined;
    if (group === undefined || !isOpen(name) || 2 * groups.totalOf(group) < groups.totalOf(name)) continue;
    // Three letters are the initials of some title by chance, but seldom of one of the few largest.
    const isTelling =
      words[0].length > 3 || (groups.totalOf(group) >= 10 * WELL_KNOWN && groups.uses[name] >= 10);
    if (isTelling && groups.join(name, group, 'its initials')) flawed.add(name);
    else groups.doubts.push({ first: name, second: group, reason: MAY_BE_INITIALS });
  }
}

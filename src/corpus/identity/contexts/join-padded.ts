import { NONE } from '../../columns/lists.js';
import { splitWords } from '../../records/names.js';
import type { ContextNames } from './context-names.js';

/** A title must be used so many times as often as a name that only adds a number to it. */
const MUCH_LARGER = 10;

/** A preprint's number, which names one work. */
const ITEM_NUMBER = /(?: abs)? ?(?:\d{4} \d{4,5}|\d{7,})(?:v\d+)?$/;
/** A volume's number. A year may be part of a book's title. */
const VOLUME = /^(\D+ \D*?[a-z])(?: vol(?:ume)?| no)? ?(?!(?:1\d|20)\d\d$)\d{1,4}$/;
const PERIODICAL_OF_A_BODY = /^(\S+) of the (.*\b(?:soci|associ|school|institut|academ|museum).*)$/;

const PADDED = 'with and without a number or repeated words';

const saidOnce = (text: string) => text.replace(/^(.{5,}?) (?:(?:preprint|e prints?) )?(?=\1\b)|\p{Lm}/u, '');

export const repeatsItself = (text: string): boolean => text.length > 20 && saidOnce(text) !== text;

/** The titles that a folded name may be with something added or moved, and how many times as used each must be. */
function* plainerTitles(text: string): Generator<[title: string, reason: string, timesLarger: number]> {
  yield [saidOnce(text), PADDED, 1];
  if (/\d$/.test(text)) {
    const server = saidOnce(text.replace(ITEM_NUMBER, '')).replace(/ preprint$/, '');
    yield server.includes(' ') ? [text.replace(VOLUME, '$1'), PADDED, MUCH_LARGER] : [server, PADDED, 1];
  } else if (splitWords(text).length > 5)
    yield [text.replace(PERIODICAL_OF_A_BODY, '$2 $1'), 'order of words', 0];
}

/** Joins "Clay Review 12", "Preprints 2101.12345" and "Clay Society Bulletin" to the title that they are a form of. */
export function joinPadded({ groups, flawed }: ContextNames): void {
  groups.texts.forEach((text, name) => {
    if (groups.uses[name] < 3 && !/\d$/.test(text)) return;
    for (const [title, reason, timesLarger] of plainerTitles(text)) {
      const other = title === text || text.startsWith('#') ? NONE : groups.indexOf(title);
      if (other === NONE) continue;
      const isOne =
        groups.groupOf(other) === groups.groupOf(name) ||
        (groups.totalOf(other) >= timesLarger * groups.totalOf(name) && groups.join(name, other, reason));
      if (isOne && reason === PADDED) flawed.add(name);
    }
  });
}

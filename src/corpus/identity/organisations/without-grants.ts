import { foldName } from '../../records/names.js';
import { titleOf } from '../titles/title.js';

const GRANT_WORD = '(?:grants?|awards?|contracts?|agreements?|projects?)';
const NUMBER_WORD = '(?:nos?\\b\\.?|numbers?|ids?\\b|#)';
const TAILS = [
  /\s*\bFunding Source:.*/is,
  /\s*\[[^\]]*\]?/g,
  // A grant's number, with the words that lead up to it.
  new RegExp(
    `[\\s,:(-]*(?:\\b(?:under|through|via) (?:the )?)?(?:\\b${GRANT_WORD}[\\s:]*)*(?:\\b${NUMBER_WORD}[\\s:]*)?(?<![^\\s(:#.])(?=(?:[^\\s\\d]*\\d){5})[^\\s]+.*`,
    'is',
  ),
  new RegExp(
    `[\\s,:(-]*(?:\\bunder (?:the )?)?\\b(?:${GRANT_WORD} ?)+(?:${NUMBER_WORD}.*|[\\w-]*\\d{3}[^\\s]*$)`,
    'is',
  ),
];

/** Some Web of Science exports put the database's own names of a funder after the authors' words, with no space. */
const GLUED =
  /(?<=\p{Ll}{4}|\)|\w\w'|\p{Lu}{3})(?=\p{Lu}\p{Ll}{2,}[^\s)]* \S|(?<!\p{Lu})\p{Lu}{2,} \p{Lu})|(?<= - USA|\(\p{Lu}{2,9}\))(?=\p{Lu})/u;

/** Of several names after the authors' own, such as a council and its ministry, the one that they meant. */
function unglued(name: string): string {
  const [written, ...preferred] = name.split(GLUED);
  if (preferred.length < 2) return preferred.at(0) ?? name;
  const own = new Set(foldName(written).split(' '));
  const likeness = (other: string) => {
    const { words } = titleOf(0, foldName(other));
    const acronym = /\((\w+)\)/.exec(other)?.[1].toLowerCase();
    return acronym && own.has(acronym) ? 1 : words.filter((word) => own.has(word)).length / words.length;
  };
  const best = preferred.reduce((first, other) => (likeness(other) >= likeness(first) ? other : first));
  return likeness(best) > 0.5 ? best.replace(/^\p{Lu}{3,} (?=\S+ \S+ .*\)$)/u, '') : written;
}

/** No name is longer, and the patterns below should not be run over a whole acknowledgement. */
const LONGEST = 600;

/** A funder's name without grant numbers and what databases append. */
export function withoutGrants(name: string): string {
  const own = unglued(name.slice(0, LONGEST).replace(TAILS[0], ''));
  return (
    (/[\d[]/.test(own) ? TAILS.reduce((rest, tail) => rest.replace(tail, ''), own) : own).trim() ||
    name.trim()
  );
}

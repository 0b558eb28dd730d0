import { foldContextName, foldName, splitWords } from '../../records/names.js';
import { LITTLE_WORDS } from '../titles/title.js';
import { withoutCountry } from './context-names.js';

const MEETING =
  /\b(?:conf(?:erences?)?|symp(?:osium)?|worksh(?:ops?)?|congress?|meeting|colloquium|convention|summit|forum|proc(?:eedings)?)\b/i;
/** Web of Science writes "P 12 INT C", and "2015 IEEE INT S". */
const SHORT_MEETING = /^P \d|\b(?:INT|ANN|ACM|IEEE|EUR|NAT|WORLD) [CS]\b/;
/** A meeting's acronym with its year, and nothing else. */
const DATED_ACRONYM = /^(?:[A-Z]{3,} ?(?:19|20)\d\d|[A-Z]{3,} ?['’] ?\d\d)$/;

const UNITS = 'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth';
const ORDINAL = `(?:(?:twenty|thirty|forty|fifty|sixty)[- ]?)?(?:${UNITS})|(?:ten|eleven|twelf|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six)tie)th`;
/** What changes from one year to the next: the year, the meeting's number and the volumes. */
const EDITION = new RegExp(
  [
    '[,.]? *\\b(?:vols?|volumes?|pts?|parts?)\\b\\.? *[\\dIVX]+\\b(?: *(?:-|and|&) *[\\dIVX]+\\b)?',
    "['’] ?\\d\\d\\b",
    '(?<!\\d)(?:19|20)\\d\\d\\b',
    '(?<!\\w|\\d\\.)\\d{1,3} ?(?:st|nd|rd|th)?\\b(?!\\.\\d)',
    `\\b(?:${ORDINAL})\\b(?! (?:language|world|generation))`,
    '\\b(?=[IVX]{2})X{0,3}(?:IX|IV|V?I{0,3})(?:th)?\\b',
  ].join('|'),
  'gi',
);
const PROCEEDINGS = /^(?:p|proc|proceedings?|ann|annu|annual)$/;
/** The words that any conference's name may have. */
export const GENERIC =
  /^(?:[a-z]|int|intl|international|ieee|acm|conf|conference|symp|symposium|worksh|workshops?|congress|meeting|nat|natl|national|eur|european|world|joint|ser)$/;

/** A conference's title without its year, its number and "Proceedings of the". */
export const withoutEdition = (title: string): string =>
  title
    .replace(
      /^(\S+?)[ '’]*\d* ?: (?:proceedings of )?(?:the )?(.+?)(?:, vols? .*)?$/i,
      (all, acronym: string, rest: string) =>
        MEETING.test(rest) && /^[A-Z].*[A-Z]/.test(acronym) ? `${rest} (${acronym})` : all,
    )
    .replace(EDITION, ' ')
    .replace(/^\W*(?:(?:proceedings?|proc|of|the)\b\W*)+|[,:.\s-]+proceedings\W*$/gi, '')
    .replace(/[\s,'’-]*\)/g, ')')
    .replace(/\(\s+/g, '(')
    .replace(/\(\)/g, '')
    .replace(/\s+(?=[\s,:.])/g, '')
    .replace(/^[\s,:.-]+|[\s,:.-]+$/g, '');

/** The words of a folded name, less those that a citer may leave out. */
export const meetingWords = (folded: string): string[] =>
  splitWords(folded).filter((word) => word && !LITTLE_WORDS.has(word) && !PROCEEDINGS.test(word));

export const ownWords = (words: string[]): string[] => words.filter((word) => !GENERIC.test(word));

/** The acronym in a name that has nothing else of its own, such as "PROC ABCD IEEE". */
export function loneAcronym(folded: string): string | undefined {
  const own = ownWords(meetingWords(folded)).filter((word) => !/^(?:19|20)\d\d$/.test(word));
  return own.length === 1 && own[0].length > (folded === own[0] ? 3 : 2) ? own[0] : undefined;
}

/** The words that name a conference in every year. Undefined for other titles, and for one that says too little. */
export function conferenceKey(title: string, isConference = false): string | undefined {
  const isAcronym = DATED_ACRONYM.test(title);
  if (!isConference && !isAcronym && !MEETING.test(title) && !SHORT_MEETING.test(title)) return undefined;
  // "Proceedings of the Royal Society" is a journal, unless it is numbered like a meeting.
  if (
    !isConference &&
    !MEETING.test(title.replace(/\b(?:proc\w*|forum)/gi, '')) &&
    !SHORT_MEETING.test(title) &&
    !/\d/.test(title)
  )
    return undefined;
  const named = withoutEdition(title);
  const spelledOut = named.replace(
    /\([^()\s]*(?: [^()\s]*)?\)|[,:-] ?[A-Z]{2,}[A-Za-z]*$(?<=[a-z].*)/g,
    (part) => (/workshop|companion/i.test(part) ? part : ' '),
  );
  const inFull = meetingWords(foldName(spelledOut));
  const words = ownWords(inFull).length > 0 ? inFull : meetingWords(foldName(named));
  const own = ownWords(words);
  // In "P 12 INT C COMP", the number is all that tells one meeting from many others.
  const isTelling =
    title.length > 20 || isAcronym ? own.length > 0 : own.length > 1 && own.join('').length >= 7;
  return isTelling && words.length > Number(!isAcronym) ? words.join(' ') : undefined;
}

/** What is left of a context's name when its spelling, and a conference's year, are set aside. */
export const contextKey = (name: string): string =>
  conferenceKey(name) ?? withoutCountry(foldContextName(name));

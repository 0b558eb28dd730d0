import { NONE } from '../../columns/lists.js';
import { remembered } from '../remembered.js';
import { Polls } from '../titles/poll.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { joinAcronyms } from './join-acronyms.js';
import { isOfAnyState, type Organisation } from './join-variants.js';
import { isAcronym, keyOfParts, parseOrganisation, stemsOf } from './organisation-name.js';

/** Where a funder's name ends and an account of the grant begins. */
const AFTER_FUNDER =
  /,? (?:-|under|through|via|within|funded|for (?:funding|supporting))\s|,? (?:(?:research|discovery|career|post-?doctoral|doctoral|phd|dissertation|improvement|graduate|joint) ){0,4}(?:grants?|awards?|fellowships?|scholarships?|projects?|career)\b|(?<=\))(?! of (?!the))[ ,]| \((?=\S+ )|, (?=(?:\S+ ){0,2}(?:office|department|ministry)\b)|['’]s? | (?:funds?|funding|programs?|programmes?|researchers supporting)\b/gi;
const BEFORE_FUNDER = / (?:through|of|by|from|under|at|via) (?:the )?|, (?=[^,]*Universi)/gi;
/** A word that makes a name that of a body, and not of a subject or a place. */
const BODY =
  /\b(?:foundation|funds?\b|council|universi|agenc|academy|institut|minist|commission|committee|union|trust|society|organi[sz]ation)/;
const LEAST_USES = 3;
const LONGEST = 300;

/** Before a scheme's coined name or number, as in "Horizon 2020". */
const BEFORE_SCHEME = /[ -](?=(?:\p{Lu}\p{Ll}+ )?\S*(?:\p{Ll}\p{Lu}|\d))/gu;
/** An acronym that is followed by more than where it is of. */
const LEADING_ACRONYM = /^\p{Lu}{2,8}(?=[ /-](?!of |for |and |in ))/u;

const placesOf = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ({ index }) => index);

/** The stretches of a text that may be a funder's name, the longest first. */
function* stretchesOf(text: string): Generator<[start: number, end: number]> {
  const ends = [text.length, ...placesOf(text, AFTER_FUNDER), ...placesOf(text, BEFORE_SCHEME)].sort(
    (a, b) => b - a,
  );
  // What follows a dash is who funds the funder.
  const dash = text.includes(' - ') ? text.indexOf(' - ') : text.length;
  const starts = Array.from(
    text.slice(0, dash).matchAll(BEFORE_FUNDER),
    (match) => match.index + match[0].length,
  );
  for (const start of [0, ...starts]) {
    if (/universi/i.test(text.slice(0, start))) return;
    for (const end of ends) if (start < end && end - start < text.length) yield [start, end];
    const university = start > 0 && /^[^,(]*Universi[^,(]*[^,( ](?= ?[,(])/.exec(text.slice(start));
    if (university) yield [start, start + university[0].length];
  }
  const acronym = LEADING_ACRONYM.exec(text)?.[0];
  if (acronym && !BODY.test(text.toLowerCase().replace(/ funds?\b/, ''))) yield [0, acronym.length];
}

/** A name that the funder of a programme may have. */
interface Parent {
  /** With the programme's country, and without. */
  keys: [string, string];
  /** It is surely meant, even if it has fewer uses than the programme. */
  isPlain: boolean;
  /** It is an acronym or a single word. */
  isBrand: boolean;
}

function parentsOf({ text, country, acronym }: Organisation, parse: typeof parseOrganisation): Parent[] {
  const parents: Parent[] = [];
  for (const [start, end] of text.length > LONGEST ? [] : stretchesOf(text)) {
    const [part, after] = [text.slice(start, end), text.slice(end)];
    // "NCRC (National Clay Research Council)" is no programme of the NCRC.
    if (part.toLowerCase() === acronym) continue;
    const parsed = parse(part);
    const { length } = stemsOf(parsed.head);
    const isNamed = length > 2 || parsed.country !== undefined || /univ|europ/.test(parsed.head);
    const isExplained =
      length > 3 &&
      (start === 0 ? /^ (?:- |\()/.test(after) : /projects? of (?:the )?$/i.test(text.slice(0, start)));
    const isBrand = start === 0 && (isAcronym(part) || (length === 1 && /^ program(?:me)?$/i.test(after)));
    if (isOfAnyState(parsed) || !(isBrand || isExplained || (isNamed && BODY.test(parsed.head)))) continue;
    parents.push({
      keys: [keyOfParts(parsed.country ? parsed : { head: parsed.head, country }), keyOfParts(parsed)],
      isBrand,
      isPlain: start > 0 || isExplained || isBrand || /univ/i.test(part),
    });
  }
  return parents;
}

/** Joins "X Programme of the Y Council" and "Y Council grant" to Y Council, where that is a funder of the corpus. */
function joinProgrammes(
  groups: TitleGroups,
  parents: Map<Organisation, Parent[]>,
  knowsAcronyms: boolean,
): void {
  const funders = new Polls<number, number>();
  const funderOf = ({ name, country }: Organisation, { keys, isPlain, isBrand }: Parent) => {
    const least = Math.max(LEAST_USES, isPlain ? 0 : groups.totalOf(name));
    const [inCountry, anywhere] = keys
      .map((key) => groups.indexOf(key))
      .map((other) => (other !== NONE && groups.totalOf(other) >= least ? other : NONE));
    // An acronym is one body's in this country and another's in that one.
    if (isBrand && (!knowsAcronyms || (country && anywhere !== NONE && !groups.isMarked(anywhere))))
      return country ? inCountry : NONE;
    return inCountry === NONE ? anywhere : inCountry;
  };
  for (const [each, own] of parents) {
    const funder = own.map((parent) => funderOf(each, parent)).find((other) => other !== NONE);
    if (funder !== undefined) funders.add(groups.groupOf(each.name), groups.groupOf(funder), each.uses);
  }
  // A group goes where most of its uses point, so that one name with two funders cannot chain them together.
  const joins = Array.from(funders, ([programme, poll]) => [
    programme,
    poll.winner(groups.totalOf(programme) / 3 / poll.total),
  ]);
  for (const [programme, funder] of joins)
    if (programme !== undefined && funder !== undefined)
      groups.join(programme, funder, 'a programme or grant of it');
}

/** Joins programmes and acronyms to their funders, each of which helps the other. Returns the test for a programme. */
export function joinProgrammesAndAcronyms(
  groups: TitleGroups,
  funders: Organisation[],
): (funder: Organisation) => boolean {
  const parse = remembered(parseOrganisation);
  const parents = new Map(
    funders.map((each) => [each, parentsOf(each, parse)] as const).filter(([, own]) => own.length > 0),
  );
  const isProgramme = (each: Organisation) =>
    parents
      .get(each)
      ?.some(({ keys }) =>
        keys
          .map((key) => groups.indexOf(key))
          .some(
            (name) =>
              name !== NONE && name !== each.name && groups.groupOf(name) === groups.groupOf(each.name),
          ),
      ) ?? false;
  joinProgrammes(groups, parents, false);
  joinAcronyms(
    groups,
    funders.filter((each) => !isProgramme(each)),
    true,
  );
  joinProgrammes(groups, parents, true);
  return isProgramme;
}

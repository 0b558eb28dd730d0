import { NONE } from '../../columns/lists.js';
import type { TitleGroups } from '../titles/title-groups.js';
import { isOfAnyState, type Organisation } from './join-variants.js';
import { isAcronym, keyOfParts, parseOrganisation, stemsOf } from './organisation-name.js';

/** Where a funder's name ends and an account of the grant begins. */
const AFTER_FUNDER =
  /,? (?:-|under|through|via|within|funded|for (?:funding|supporting))\s|,? (?:(?:research|discovery|career|post-?doctoral|doctoral|phd) )?(?:grants?|awards?|fellowships?|scholarships?|projects?|career)\b|(?<=\))(?! of (?!the))[ ,]| \((?=\S+ )|['’]s? | (?:funds?|funding|programs?|programmes?|researchers supporting)\b/gi;
const BEFORE_FUNDER = / (?:through|of|by|from|under|at|via) (?:the )?|, (?=[^,]*Universi)/gi;
/** A word that makes a name that of a body, and not of a subject or a place. */
const BODY =
  /\b(?:foundation|funds?\b|council|universi|agenc|academy|institut|minist|commission|union|trust|society|organi[sz]ation)/;
const LEAST_USES = 3;
const LONGEST = 300;

/** The parts of a text that may be a funder's name, the longest first. */
function* partsOf(text: string): Generator<string> {
  const ends = [text.length, ...Array.from(text.matchAll(AFTER_FUNDER), ({ index }) => index).reverse()];
  // What follows a dash is who funds the funder.
  const dash = text.includes(' - ') ? text.indexOf(' - ') : text.length;
  const starts = [
    0,
    ...Array.from(text.slice(0, dash).matchAll(BEFORE_FUNDER), (match) => match.index + match[0].length),
  ];
  for (const start of starts) {
    if (/universi/i.test(text.slice(0, start))) return;
    for (const end of ends) if (start < end && end - start < text.length) yield text.slice(start, end);
  }
}

/** Joins "X Programme of the Y Council" and "Y Council grant" to Y Council, where that is a funder of the corpus. Returns those names. */
export function joinProgrammes(groups: TitleGroups, funders: Organisation[]): Set<Organisation> {
  const programmes = new Set<Organisation>();
  const joins: [programme: number, funder: number][] = [];
  const seen = new Set<number>();
  for (const each of funders.toSorted((a, b) => b.uses - a.uses)) {
    const { text, name, country } = each;
    // A large group is judged by its commonest name.
    const isLesser = seen.has(groups.groupOf(name)) && groups.totalOf(name) > 10;
    seen.add(groups.groupOf(name));
    if (text.length > LONGEST || isLesser) continue;
    for (const part of partsOf(text)) {
      const parsed = parseOrganisation(part);
      const inCountry = groups.indexOf(
        keyOfParts({ country, ...(parsed.country ? parsed : { head: parsed.head }) }),
      );
      const funder =
        inCountry === NONE || groups.totalOf(inCountry) < LEAST_USES
          ? groups.indexOf(keyOfParts(parsed))
          : inCountry;
      const least = text.startsWith(part) && !/univ/i.test(part) ? groups.totalOf(name) : 0;
      if (funder === NONE || groups.totalOf(funder) < Math.max(LEAST_USES, least) || isOfAnyState(parsed))
        continue;
      const isNamed =
        stemsOf(parsed.head).length > 2 || parsed.country !== undefined || /univ|europ/.test(parsed.head);
      if (!(isAcronym(part) && text.startsWith(part)) && !(BODY.test(parsed.head) && isNamed)) continue;
      joins.push([name, funder]);
      programmes.add(each);
      break;
    }
  }
  // One programme that names two funders must not chain them together.
  const joined = new Set<number>();
  const groupsBefore = joins.map(([programme]) => groups.groupOf(programme));
  joins.forEach(([programme, funder], at) => {
    if (!joined.has(groupsBefore[at])) groups.join(programme, funder, 'a programme or grant of it');
    joined.add(groupsBefore[at]);
  });
  return programmes;
}

import { foldName } from '../../corpus/records/names.js';
import type { AuthorName } from '../../corpus/records/record.js';
import { distinct, splitList } from '../values.js';

/** "[Doe, Jane; Roe, Rex] Univ A, Dept B, City, Country." The authors are named only since 2008. */
const ADDRESS = /(?:\[([^[\]]*)\])?([^;[\]]+)/g;
const MINOR_WORD = /^(?:of|the|and|for|at|in|de[il]?|d[aiou]|degli|la|fur|zu|y|e|et)$/;

const wordsOf = (name: string): string[] =>
  foldName(name)
    .split(' ')
    .filter((word) => !MINOR_WORD.test(word));

/** "natl" for "national": the same first letter, and the others in order. */
function shortens(short: string, word: string): boolean {
  if (short[0] !== word[0]) return false;
  let at = 0;
  for (const letter of word) if (letter === short[at]) at++;
  return at === short.length;
}

/** Of the full names in `C3`, the one that an address abbreviates with the fewest words left over. */
function fullNameOf(organisation: string, fullNames: Map<string, string[]>): string | undefined {
  const shortWords = wordsOf(organisation);
  const fits = [...fullNames].filter(
    ([, words]) =>
      shortWords.every((short) => words.some((word) => shortens(short, word))) ||
      shortWords.join('') === words.map((word) => word[0]).join(''),
  );
  const [best, next] = fits.sort(([, first], [, second]) => first.length - second.length);
  return fits.length === 1 || (fits.length > 1 && best[1].length < next[1].length) ? best[0] : undefined;
}

/**
 * Gives the authors their institutions from `C1`, and returns the paper's. `C3` has their full names, and their
 * parents', but not which address each is of.
 */
export function addInstitutions(authors: AuthorName[], addressText: string, fullNameText: string): string[] {
  const addresses = Array.from(addressText.matchAll(ADDRESS), ([, people, place]) => ({
    people: splitList(people),
    organisation: place.split(',', 1)[0].trim(),
  })).filter(({ organisation }) => organisation);
  const organisations = distinct(addresses.map(({ organisation }) => organisation));
  const fullNames = distinct(splitList(fullNameText));
  const namesOf = fullNamesByOrganisation(organisations, fullNames);
  const needsNoNames = organisations.length === 1 || authors.length === 1;
  const authorsNamed = new Map<string, AuthorName[]>();
  for (const author of authors)
    authorsNamed.set(author.name, [...(authorsNamed.get(author.name) ?? []), author]);
  for (const { people, organisation } of addresses) {
    const names = namesOf.get(organisation);
    // Of two authors with one name, it is unknown whose address this is.
    const named = people.map((name) => authorsNamed.get(name) ?? []).filter((alike) => alike.length === 1);
    for (const author of people.length === 0 && needsNoNames ? authors : named.flat())
      if (names) author.institutions = distinct([...((author.institutions ?? []) as string[]), ...names]);
  }
  return distinct([...fullNames, ...[...namesOf.values()].flat()]);
}

function fullNamesByOrganisation(organisations: string[], fullNames: string[]): Map<string, string[]> {
  if (fullNames.length === 0) return new Map(organisations.map((name) => [name, [name]]));
  if (organisations.length === 1 && fullNames.length === 1) return new Map([[organisations[0], fullNames]]);
  const words = new Map(fullNames.map((name) => [name, wordsOf(name)]));
  const matches = organisations.map((name) => fullNameOf(name, words));
  const unmatched = fullNames.filter((name) => !matches.includes(name));
  const namesOf = new Map<string, string[]>();
  organisations.forEach((name, at) => {
    const match = matches[at];
    if (match) namesOf.set(name, [match]);
    // With every full name accounted for, this is an institution that `C3` lacks.
    else if (unmatched.length === 0) namesOf.set(name, [name]);
    else if (organisations.length === 1) namesOf.set(name, fullNames);
  });
  return namesOf;
}

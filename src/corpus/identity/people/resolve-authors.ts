import { nodeCount } from '../../dataset.js';
import type { GivenPapers } from '../../given-papers.js';
import { indexes, listAt, NONE, type Lists } from '../../lists.js';
import { authorAt, type AuthorMention } from '../../mentions.js';
import { parsePersonName, type PersonName } from '../../names.js';
import { stringCount } from '../../strings.js';
import { buildFacet } from '../build-facet.js';
import { IDENTIFIED_BY, type AuthorFacet } from '../facets.js';
import { groupsByKey, type Rules } from '../matching.js';

/** More papers than this in one year, under a name without an id, are taken to be by several people. */
const MOST_PAPERS_A_YEAR = 25;

interface Match {
  id: string;
  identifiedBy: (typeof IDENTIFIED_BY)[number];
  /** The name fits several people who are told apart elsewhere in the corpus. */
  fitsSeveral: boolean;
}

function addTo<Value>(groups: Map<string, Set<Value>>, key: string, value: Value): void {
  groups.set(key, (groups.get(key) ?? new Set<Value>()).add(value));
}

/** By id where there is one, else by full name. Initials join a full name when exactly one fits. */
function matchAuthors(mentions: AuthorMention[]): Match[] {
  const known = ({ id, privateId }: AuthorMention): Match | undefined => {
    if (id) return { id, identifiedBy: 'SOURCE_ID', fitsSeveral: false };
    return privateId ? { id: privateId, identifiedBy: 'NOTHING', fitsSeveral: false } : undefined;
  };
  const direct = mentions.map(known);
  if (direct.every((match) => match !== undefined)) return direct;

  const names = mentions.map(({ name }) => parsePersonName(name));
  const idsOfName = new Map<string, Set<string>>();
  const fullNamesOfInitials = new Map<string, Set<string>>();
  names.forEach(({ key, family, initials, hasOnlyInitials }, at) => {
    if (direct[at]?.identifiedBy === 'NOTHING') return;
    if (direct[at]) addTo(idsOfName, key, direct[at].id);
    if (hasOnlyInitials) return;
    // "Doe, J" may be Jane A. Doe, but "Doe, JB" is not.
    for (let length = 1; length <= initials.length; length++) {
      addTo(fullNamesOfInitials, `${family}, ${initials.slice(0, length)}`, key);
    }
  });

  const byFullName = (key: string): Match => {
    const ids = [...(idsOfName.get(key) ?? [])];
    return { id: ids.length === 1 ? ids[0] : key, identifiedBy: 'FULL_NAME', fitsSeveral: ids.length > 1 };
  };
  const byName = ({ key, family, initials, hasOnlyInitials }: PersonName): Match => {
    if (!hasOnlyInitials) return byFullName(key);
    const fits = [...(fullNamesOfInitials.get(`${family}, ${initials}`) ?? [])];
    const match = fits.length === 1 ? byFullName(fits[0]) : { id: key, fitsSeveral: fits.length > 1 };
    return { ...match, identifiedBy: 'INITIALS' };
  };
  return names.map((name, at) => direct[at] ?? byName(name));
}

function flagProlific(years: Int32Array, ofPaper: Lists, isFlagged: Uint8Array): void {
  const lastYear = new Int32Array(isFlagged.length);
  const countInYear = new Int32Array(isFlagged.length);
  years.forEach((year, paper) => {
    for (const author of listAt(ofPaper, paper)) {
      countInYear[author] = lastYear[author] === year ? countInYear[author] + 1 : 1;
      lastYear[author] = year;
      if (countInYear[author] > MOST_PAPERS_A_YEAR) isFlagged[author] = 1;
    }
  });
}

export function resolveAuthors(
  given: GivenPapers,
  rules: Rules,
): { authors: AuthorFacet; authorOfAuthorship: Int32Array } {
  const mentions = Array.from(indexes(stringCount(given.authors.mentions)), (at) =>
    authorAt(given.authors.mentions, at),
  );
  const matches = matchAuthors(mentions);
  const strength = (at: number) => IDENTIFIED_BY.indexOf(matches[at].identifiedBy);
  const nameOf = (own: number[]) => {
    const [best] = own.toSorted((a, b) => strength(a) - strength(b));
    return mentions[best].name.trim() || matches[best].id;
  };
  const { facet, nodeOfMention } = buildFacet(
    given.authors.ofPaper,
    {
      groups: groupsByKey(matches.length, (at) => matches[at].id),
      idOf: (at) => matches[at].id,
      namesOf: (at) => [mentions[at].name],
      keyOf: (name) => parsePersonName(name).key,
      nameOf,
    },
    { rules },
  );
  const identifiedBy = new Uint8Array(nodeCount(facet)).fill(IDENTIFIED_BY.length);
  const isAmbiguous = new Uint8Array(identifiedBy.length);
  nodeOfMention.forEach((author, at) => {
    if (author === NONE) return;
    identifiedBy[author] = Math.min(identifiedBy[author], strength(at));
    if (matches[at].fitsSeveral) isAmbiguous[author] = 1;
  });
  // One paper's ORCID says nothing of the others that joined it by name.
  nodeOfMention.forEach((author, at) => {
    const isJoinedByName =
      author !== NONE && strength(at) > 0 && IDENTIFIED_BY[identifiedBy[author]] === 'SOURCE_ID';
    if (isJoinedByName) identifiedBy[author] = IDENTIFIED_BY.indexOf('FULL_NAME');
  });
  flagProlific(given.columns.years, facet.ofPaper, isAmbiguous);
  const authors = {
    ...facet,
    identifiedBy,
    isAmbiguous: isAmbiguous.map((flag, author) =>
      IDENTIFIED_BY[identifiedBy[author]] === 'SOURCE_ID' ? 0 : flag,
    ),
  };
  return { authors, authorOfAuthorship: given.authors.ofPaper.items.map((at) => nodeOfMention[at]) };
}

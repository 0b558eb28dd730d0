import { parsePersonName, type PersonName } from '../../corpus/records/names.js';
import type { AuthorName } from '../../corpus/records/record.js';
import { orcidIn, splitList } from '../values.js';

const RESEARCHER_ID = /^[A-Z]{1,3}-\d{4}-\d{4}$/;

const joined = (text: string): string => text.replace(/[ ,]/g, '');
const givenOf = ({ key, family }: PersonName): string => joined(key.slice(family.length));

function mayBeOnePerson(first: PersonName, second: PersonName): boolean {
  if (joined(first.family) !== joined(second.family) || first.initials[0] !== second.initials[0])
    return false;
  const [one, other] =
    first.hasOnlyInitials || second.hasOnlyInitials
      ? [first.initials, second.initials]
      : [givenOf(first), givenOf(second)];
  return one.startsWith(other) || other.startsWith(one);
}

/** The place of the one author whom a profile's name can mean, or -1. */
function ownerOf(profile: PersonName, names: PersonName[]): number {
  const spelledAlike = names.filter(({ key }) => joined(key) === joined(profile.key));
  // Beside "Doe, J" in a profile, "Doe, Jane" is as likely as "Doe, J".
  const candidates =
    spelledAlike.length > 0 && !profile.hasOnlyInitials
      ? spelledAlike
      : names.filter((name) => mayBeOnePerson(profile, name));
  return candidates.length === 1 ? names.indexOf(candidates[0]) : -1;
}

/** Each author's id in a list of "name/id". An author with two ids, or an id with two authors, gets none. */
function idsOf(
  pairs: string,
  names: PersonName[],
  parse: (id: string) => string | undefined,
): (string | undefined)[] {
  const offered = names.map(() => new Set<string>());
  const owners = new Map<string, number>();
  for (const pair of splitList(pairs)) {
    const slash = pair.lastIndexOf('/');
    const id = slash > 0 ? parse(pair.slice(slash + 1).replaceAll(' ', '')) : undefined;
    const owner = id ? ownerOf(parsePersonName(pair.slice(0, slash)), names) : -1;
    if (!id || owner < 0) continue;
    offered[owner].add(id);
    owners.set(id, (owners.get(id) ?? owner) === owner ? owner : -1);
  }
  return offered.map(([id, another], at) => (id && !another && owners.get(id) === at ? id : undefined));
}

/** `OI` and `RI` come from people's profiles, in another order and spelling than the paper's authors. */
export function addProfileIds(authors: AuthorName[], orcids: string, researcherIds: string): void {
  if (!orcids && !researcherIds) return;
  const names = authors.map(({ name }) => parsePersonName(name));
  idsOf(orcids, names, orcidIn).forEach((id, at) => id && (authors[at].orcid = id));
  idsOf(researcherIds, names, (id) => RESEARCHER_ID.exec(id)?.[0]).forEach(
    (id, at) => id && (authors[at].researcherId = id),
  );
}

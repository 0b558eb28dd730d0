import type { GivenPapers } from '../../given-papers.js';
import { listAt, NONE } from '../../columns/lists.js';
import { indexOfString, stringCount, type StringTable } from '../../columns/strings.js';
import { lookUp } from '../lookup.js';
import { countMentions, type EarlierImport, type Rules } from '../matching.js';
import { chooseAuthorIds, heirsOf, type Inheritance } from './author-ids.js';
import { findEarlierAuthors } from './earlier-authors.js';
import { People } from './people.js';
import { authorshipsOf, type Authorships } from './authorships.js';
import { readProfiles, type Profiles } from './profiles.js';
import { rosterOf, type Roster } from './roster.js';
import { ALWAYS_IN_FULL, changeSinceFullRun, sortIntoPeople } from './sort-into-people.js';
import { readSpellings } from './spellings.js';

/** People as evidence has them, before the user's rules. */
export interface FoundPeople {
  all: Authorships;
  people: People;
  profiles: Profiles;
  roster: Roster;
  ids: StringTable;
  earlier: Inheritance | null;
  addedSinceFullRun: number;
}

export interface AuthorOptions {
  rules: Rules;
  earlier: EarlierImport | null;
  /** The most authorships that are all weighed anew at every import. */
  alwaysInFull?: number;
}

export function findPeople(
  given: GivenPapers,
  institutionOfMention: Int32Array,
  { rules, earlier, alwaysInFull = ALWAYS_IN_FULL }: AuthorOptions,
): FoundPeople {
  const {
    mentions,
    ofPaper: { items },
  } = given.authors;
  const spellings = readSpellings(mentions);
  const people = new People();
  const profiles = readProfiles(mentions, countMentions(stringCount(mentions), items), spellings, people);
  const all = authorshipsOf(given, spellings, profiles.isPrivate);
  const before = earlier && {
    facet: earlier.dataset.authors,
    authors: findEarlierAuthors(all, profiles, earlier),
  };
  const change = changeSinceFullRun(before, alwaysInFull);
  const personOf = sortIntoPeople(
    all,
    institutionOfMention,
    { people, profiles },
    { before, isInFull: change === null, rules: rules.list },
  );
  const roster = rosterOf(all, personOf, people.count);
  const inheritance = before && { ...before, heirs: heirsOf(before.authors, roster) };
  return {
    all,
    people,
    profiles,
    roster,
    ids: chooseAuthorIds(all, roster, profiles, inheritance),
    earlier: inheritance,
    addedSinceFullRun: change ?? 0,
  };
}

export const personOfLabel = ({ roster, people }: FoundPeople, label: number) =>
  roster.personOfLabel[people.rootOf(label)];

/** The person with this id, now or before, or with this ORCID. */
export function personWithId(found: FoundPeople, id: string): number {
  const { ids, earlier, profiles } = found;
  const [current, profile] = [indexOfString(ids, id), indexOfString(profiles.ids, id)];
  if (current !== NONE) return current;
  if (profile !== NONE) return personOfLabel(found, profiles.personOfId[profile]);
  if (!earlier) return NONE;
  const { identity } = earlier.facet;
  const known = [indexOfString(earlier.authors.ids, id), ...(identity ? lookUp(identity.formerIds, id) : [])];
  return known.flatMap((person) => (person === NONE ? [] : [...listAt(earlier.heirs, person)])).at(0) ?? NONE;
}

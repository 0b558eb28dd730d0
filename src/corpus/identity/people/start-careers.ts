import { NONE } from '../../columns/lists.js';
import type { Authorships } from './authorships.js';
import { Career } from './career.js';
import { givenNamesFit } from './given-names.js';
import { nameOdds, type BlockName } from './name-odds.js';
import type { People } from './people.js';
import { CERTAIN } from './weights.js';

/** One spelling of a block, with its authorships. */
export interface Entry {
  name: BlockName;
  authorships: Int32Array;
  isGuest: boolean;
}

/** How far authorships have been sorted into people. */
export interface Sorting {
  people: People;
  personOf: Int32Array;
  /** Without this, every authorship is new. Otherwise, only what the new ones bear on is weighed. */
  isNew?: Uint8Array;
}

const MOST_FITTING = 8;
/** In a block of more spellings, only initials are checked against all the others. */
const FEW_SPELLINGS = 20;

/** Whether a name is so rare, and so plainly one person's, that its papers need no other evidence. */
function isOnePerson(
  { hasNamesake }: Authorships,
  { name, authorships }: Entry,
  entries: Entry[],
  familySize: number,
  { personOf }: Sorting,
): boolean {
  if (authorships.length < 2 || nameOdds([name], [name], familySize) < CERTAIN) return false;
  if (authorships.some((authorship) => hasNamesake[authorship] || personOf[authorship] !== NONE))
    return false;
  if (entries.length < 3 || (entries.length > FEW_SPELLINGS && name.given.at(0)?.length !== 1)) return true;
  const fitting = entries.filter((entry) => givenNamesFit(name, entry.name));
  return (
    fitting.length <= MOST_FITTING &&
    fitting.every((one) => fitting.every((other) => givenNamesFit(one.name, other.name)))
  );
}

/** One career for each person known so far, for each rare name, and for each other authorship. */
export function startCareers(
  all: Authorships,
  entries: Entry[],
  familySize: number,
  sorting: Sorting,
): Career[] {
  const { people, personOf, isNew } = sorting;
  const { paperOf, hasNamesake } = all;
  const { years } = all.given.columns;
  const hasGuests = entries[entries.length - 1].isGuest;
  const careers: Career[] = [];
  const [careerOfPerson, careerOfPaper] = [new Map<number, Career>(), new Map<number, Career>()];
  const start = (person: number) => careers[careers.push(new Career(person)) - 1];
  const known = (person: number) => {
    let career = careerOfPerson.get(person);
    if (!career) careerOfPerson.set(person, (career = start(person)));
    return career;
  };
  for (const entry of entries) {
    const common = isOnePerson(all, entry, entries, familySize, sorting) ? start(people.add()) : null;
    for (const authorship of entry.authorships) {
      const career =
        common ??
        (personOf[authorship] === NONE ? start(people.add()) : known(people.rootOf(personOf[authorship])));
      const paper = paperOf[authorship];
      personOf[authorship] = career.person;
      career.add(authorship, entry.name, years[paper]);
      career.isGuest ||= entry.isGuest;
      if (hasGuests ? entry.isGuest : !isNew || isNew[authorship]) career.isSettled = false;
      if (!hasGuests && !hasNamesake[authorship]) continue;
      const beside = careerOfPaper.get(paper);
      careerOfPaper.set(paper, career);
      if (beside) for (const each of [beside, career]) (each.sharedPapers ??= new Set()).add(paper);
    }
  }
  return careers;
}

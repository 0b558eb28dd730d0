import { NONE } from '../../columns/lists.js';
import type { Authorships } from './authorships.js';
import { Career, CareerNames, type Block } from './career.js';
import { givenNamesFit } from './given-names.js';
import type { BlockName } from './name-odds.js';
import type { People } from './people.js';
import { CERTAIN } from './weights.js';

/** One spelling of a block. */
export interface Entry extends BlockName {
  spelling: number;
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
/** In a block of more spellings, a full name is not checked against all the others. */
export const FEW_SPELLINGS = 20;

/** Whether the names that fit this one also fit each other, as "J" does not with "John" and "Jane". */
function fitsOnePerson(entry: Entry, entries: Entry[]): boolean {
  if (entries.length < 3 || (entries.length > FEW_SPELLINGS && entry.given.at(0)?.length !== 1)) return true;
  const fitting = entries.filter((other) => givenNamesFit(entry, other));
  return (
    fitting.length <= MOST_FITTING &&
    fitting.every((one) => fitting.every((other) => givenNamesFit(one, other)))
  );
}

/** One career for each person known so far, for each rare name, and for each other authorship, in order of name. */
export function startCareers(
  all: Authorships,
  entries: Entry[],
  familySize: number,
  { people, personOf, isNew }: Sorting,
): Block {
  const {
    paperOf,
    hasNamesake,
    ofSpelling: { offsets, items },
  } = all;
  const authorships: number[] = [];
  if (entries.length > 1) entries.sort((a, b) => (a.text < b.text ? -1 : a.text === b.text ? 0 : 1));
  for (const { spelling } of entries)
    for (let at = offsets[spelling]; at < offsets[spelling + 1]; at++) authorships.push(items[at]);
  // These lie all over memory, and a short loop for each lets the processor wait for many at once.
  const papers = authorships.map((authorship) => paperOf[authorship]);
  const persons = authorships.map((authorship) => personOf[authorship]);
  const namesakes = authorships.map((authorship) => hasNamesake[authorship]);
  const yearOf = all.given.columns.years;
  const years = papers.map((paper) => yearOf[paper]);

  const block: Block = { authorships, papers, careerAt: [], next: [], careers: [] };
  const hasGuests = entries.some(({ isGuest }) => isGuest);
  let careerOfPerson: Map<number, Career> | undefined;
  let careerOfPaper: Map<number, Career> | undefined;
  const start = (names: CareerNames, person: number) =>
    block.careers[block.careers.push(new Career(block, names, person)) - 1];
  const known = (names: CareerNames, person: number) => {
    let career = (careerOfPerson ??= new Map<number, Career>()).get(person);
    if (!career) careerOfPerson.set(person, (career = start(names, person)));
    return career;
  };
  let place = 0;
  for (const entry of entries) {
    const names = new CareerNames([entry], familySize);
    const end = place + entry.uses;
    // A name may be so rare, and so plainly one person's, that its papers need no other evidence.
    let isOnePerson = entry.uses > 1 && names.oddsWith(names) >= CERTAIN;
    for (let at = place; at < end && isOnePerson; at++) isOnePerson = !namesakes[at] && persons[at] === NONE;
    const common = isOnePerson && fitsOnePerson(entry, entries) ? start(names, NONE) : null;
    for (; place < end; place++) {
      const career =
        common ??
        (persons[place] === NONE ? start(names, NONE) : known(names, people.rootOf(persons[place])));
      career.add(names, years[place]);
      career.isGuest ||= entry.isGuest;
      if (hasGuests ? entry.isGuest : !isNew || isNew[authorships[place]]) career.isSettled = false;
      if (!hasGuests && !namesakes[place]) continue;
      const paper = papers[place];
      const beside = (careerOfPaper ??= new Map<number, Career>()).get(paper);
      careerOfPaper.set(paper, career);
      if (beside) for (const each of [beside, career]) (each.sharedPapers ??= new Set()).add(paper);
    }
  }
  return block;
}

/** The person of a career, who is added now if it has none. */
export function personOfCareer({ current }: Career, people: People): number {
  if (current.person === NONE) current.person = people.add();
  return current.person;
}

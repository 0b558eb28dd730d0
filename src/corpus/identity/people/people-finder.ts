import type { GivenPapers } from '../../given-papers.js';
import { groupPositions, IntColumn, listAt, listCount, listLength, NONE, type Lists } from '../../lists.js';
import type { NameParts } from '../../names.js';
import { indexOfString, stringAt } from '../../strings.js';
import { Career } from './career.js';
import { Clues, type Surroundings } from './clues.js';
import { compareGivenNames, givenNamesFit } from './given-names.js';
import { CareerJoiner } from './career-joiner.js';
import { nameOdds, type BlockName } from './name-odds.js';
import { otherReadings } from './other-readings.js';
import type { People } from './people.js';
import { SharedClues } from './shared-clues.js';
import { blockKey, partsOfSpelling, spellingOf, type Spellings } from './spellings.js';
import { CERTAIN } from './weights.js';

/** A corpus's authorships, which are the positions of `given.authors.ofPaper.items`. */
export interface Authorships {
  given: GivenPapers;
  spellings: Spellings;
  paperOf: Int32Array;
  /** The authorships of each spelling, less those that are merged with nobody. */
  ofSpelling: Lists;
}

interface Entry {
  name: BlockName;
  authorships: Int32Array;
  isGuest: boolean;
}

/** Fills in `personOf` where it is `NONE`, and joins people, one block at a time. */
export class PeopleFinder {
  private sharedClues?: SharedClues;

  /** Without `isNew`, every authorship is. Otherwise, only what the new ones bear on is weighed. */
  constructor(
    private readonly all: Authorships,
    private readonly surroundings: Surroundings,
    private readonly people: People,
    private readonly personOf: Int32Array,
    private readonly isNew?: Uint8Array,
  ) {}

  run(): void {
    const { ofBlock } = this.all.spellings;
    const hasNew = (spelling: number) =>
      !this.isNew || listAt(this.all.ofSpelling, spelling).some((at) => this.isNew?.[at]);
    const guests = { spellings: new IntColumn(), blocks: new IntColumn() };
    for (let block = 0; block < listCount(ofBlock); block++) {
      const own = listAt(ofBlock, block);
      if (!own.some(hasNew)) continue;
      const entries = Array.from(own, (spelling) => this.entryOf(spelling));
      const fresh = entries.filter((_, at) => hasNew(own[at]));
      this.resolve(block, fresh.length === entries.length ? entries : this.relevant(entries, fresh));
      entries.forEach(({ name }, at) => {
        for (const host of hasNew(own[at])
          ? new Set(otherReadings(name).map((reading) => this.hostOf(name, reading)))
          : []) {
          if (host === NONE || host === block) continue;
          guests.spellings.push(own[at]);
          guests.blocks.push(host);
        }
      });
    }
    const guestsOfBlock = groupPositions(guests.blocks.finish(), listCount(ofBlock));
    for (let block = 0; block < listCount(ofBlock); block++) {
      if (listLength(guestsOfBlock, block) === 0) continue;
      const visiting = Array.from(listAt(guestsOfBlock, block), (at) =>
        this.entryOf(guests.spellings.values[at], block),
      );
      const hosts = this.relevant(
        Array.from(listAt(ofBlock, block), (spelling) => this.entryOf(spelling)),
        visiting,
      );
      if (hosts.length > 0) this.resolve(block, [...hosts, ...visiting]);
    }
  }

  /** The block that has this reading. Swapped names must be there to the letter, or every name would be a guest. */
  private hostOf(name: NameParts, reading: NameParts): number {
    const { texts, blocks } = this.all.spellings;
    if (reading.given[0] === name.family && indexOfString(texts, spellingOf(reading)) === NONE) return NONE;
    return indexOfString(blocks, blockKey(reading));
  }

  private entryOf(spelling: number, host = NONE): Entry {
    const { spellings, ofSpelling } = this.all;
    const text = stringAt(spellings.texts, spelling);
    const own = partsOfSpelling(text);
    const parts =
      host === NONE ? own : (otherReadings(own).find((reading) => this.hostOf(own, reading) === host) ?? own);
    const authorships = listAt(ofSpelling, spelling);
    const givenShare = parts.given === own.given ? spellings.givenShares[spelling] : 1;
    const { family, given, suffix } = parts;
    const name = {
      family,
      given,
      suffix,
      text: parts === own ? text : spellingOf(parts),
      givenShare,
      uses: authorships.length,
    };
    return { name, authorships, isGuest: host !== NONE };
  }

  /** The entries whose first given name fits that of one of `wanted`. */
  private relevant(entries: Entry[], wanted: Entry[]): Entry[] {
    const firsts = new Set(wanted.map(({ name }) => name.given[0]));
    const few = wanted.slice(0, 8);
    const hasInitial = wanted.some(({ name }) => name.given.at(0)?.length === 1);
    return entries.filter(
      ({ name }) =>
        hasInitial ||
        name.given.at(0)?.length === 1 ||
        firsts.has(name.given[0]) ||
        few.some((other) => compareGivenNames(name, other.name)),
    );
  }

  private resolve(block: number, entries: Entry[]): void {
    const familySize = this.all.spellings.familySizes[block];
    const careers = this.startCareers(entries, familySize);
    const isOpen = (career: Career) => this.people.sourceIdOf(career.person) === NONE;
    if (careers.length < 2 || !careers.some(isOpen)) return;
    this.sharedClues ??= new SharedClues(
      new Clues(this.all.given, this.all.spellings, this.surroundings),
      this.all.paperOf,
    );
    new CareerJoiner(this.people, this.sharedClues, familySize).join(careers);
  }

  /** Whether a name is so rare, and so plainly one person's, that its papers need no other evidence. */
  private isOnePerson({ name, authorships }: Entry, entries: Entry[], familySize: number): boolean {
    if (authorships.length < 2 || nameOdds([name], [name], familySize) < CERTAIN) return false;
    const { paperOf } = this.all;
    if (authorships.some((authorship, at) => at > 0 && paperOf[authorship] === paperOf[authorships[at - 1]]))
      return false;
    if (name.given.at(0)?.length === 1 || entries.length < 20) {
      const fitting = entries.filter((entry) => givenNamesFit(name, entry.name));
      if (
        fitting.length > 8 ||
        fitting.some((one) => fitting.some((other) => !givenNamesFit(one.name, other.name)))
      )
        return false;
    }
    return authorships.every((authorship) => this.personOf[authorship] === NONE);
  }

  /** One career for each person known so far, for each rare name, and for each other authorship. */
  private startCareers(entries: Entry[], familySize: number): Career[] {
    const { people, personOf, isNew } = this;
    const { paperOf, given } = this.all;
    const { years } = given.columns;
    const hasGuests = entries[entries.length - 1].isGuest;
    const careers = new Map<number, Career>();
    const careerOfPaper = new Map<number, Career>();
    for (const entry of entries) {
      const common = this.isOnePerson(entry, entries, familySize) ? people.add() : NONE;
      for (const authorship of entry.authorships) {
        if (personOf[authorship] === NONE) personOf[authorship] = common === NONE ? people.add() : common;
        const [person, paper] = [people.rootOf(personOf[authorship]), paperOf[authorship]];
        let career = careers.get(person);
        if (!career) careers.set(person, (career = new Career(person)));
        career.add(authorship, entry.name, years[paper]);
        career.isGuest ||= entry.isGuest;
        if (hasGuests ? entry.isGuest : !isNew || isNew[authorship]) career.isSettled = false;
        const beside = careerOfPaper.get(paper);
        careerOfPaper.set(paper, career);
        if (beside) for (const each of [beside, career]) (each.sharedPapers ??= new Set()).add(paper);
      }
    }
    return [...careers.values()];
  }
}

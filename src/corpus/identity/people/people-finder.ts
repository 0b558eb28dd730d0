import {
  groupPositions,
  indexes,
  IntColumn,
  listAt,
  listCount,
  listLength,
  NONE,
} from '../../columns/lists.js';
import type { NameParts } from '../../records/names.js';
import { indexOfString, stringAt } from '../../columns/strings.js';
import type { Authorships } from './authorships.js';
import type { Career } from './career.js';
import { Clues, type Surroundings } from './clues.js';
import { compareGivenNames } from './given-names.js';
import { CareerJoiner } from './career-joiner.js';
import { otherReadings } from './other-readings.js';
import { SharedClues } from './shared-clues.js';
import { blockKey, partsOfSpelling, spellingAt, spellingOf } from './spellings.js';
import { startCareers, type Entry, type Sorting } from './start-careers.js';

/** Fills in `personOf` where it is `NONE`, and joins people, one block at a time. */
export class PeopleFinder {
  private sharedClues?: SharedClues;

  constructor(
    private readonly all: Authorships,
    private readonly surroundings: Surroundings,
    private readonly state: Sorting,
  ) {}

  run(): void {
    const { spellings, ofSpelling } = this.all;
    const { ofBlock, blockOf, hasOtherReadings } = spellings;
    const { isNew, personOf } = this.state;
    const hasNew = new Uint8Array(blockOf.length).fill(isNew ? 0 : 1);
    const { items } = this.all.given.authors.ofPaper;
    isNew?.forEach((flag, authorship) => flag && (hasNew[spellings.ofMention[items[authorship]]] = 1));
    for (let block = 0; block < listCount(ofBlock); block++) {
      const first = ofBlock.items[ofBlock.offsets[block]];
      if (listLength(ofBlock, block) === 1 && listLength(ofSpelling, first) === 1) {
        const only = ofSpelling.items[ofSpelling.offsets[first]];
        if (personOf[only] === NONE) personOf[only] = this.state.people.add();
        continue;
      }
      const own = listAt(ofBlock, block);
      if (!own.some((spelling) => hasNew[spelling])) continue;
      const entries = Array.from(own, (spelling) => this.entryOf(spelling));
      const fresh = entries.filter((_, at) => hasNew[own[at]]);
      this.resolve(block, fresh.length === entries.length ? entries : this.relevant(entries, fresh));
    }
    this.resolveGuests(
      indexes(blockOf.length).filter((spelling) => hasNew[spelling] && hasOtherReadings[spelling]),
    );
  }

  /** Compares the people of these spellings with those of the blocks that their other readings fall in. */
  private resolveGuests(guests: Int32Array): void {
    const { spellings } = this.all;
    const { ofBlock, blockOf } = spellings;
    const [visitors, hosts] = [new IntColumn(), new IntColumn()];
    for (const spelling of guests) {
      const name = spellingAt(spellings, spelling);
      for (const host of new Set(otherReadings(name).map((reading) => this.hostOf(name, reading)))) {
        if (host === NONE || host === blockOf[spelling]) continue;
        visitors.push(spelling);
        hosts.push(host);
      }
    }
    const guestsOfBlock = groupPositions(hosts.finish(), listCount(ofBlock));
    for (let block = 0; block < listCount(ofBlock); block++) {
      if (listLength(guestsOfBlock, block) === 0) continue;
      const visiting = Array.from(listAt(guestsOfBlock, block), (at) =>
        this.entryOf(visitors.values[at], block),
      );
      const residents = this.relevant(
        Array.from(listAt(ofBlock, block), (spelling) => this.entryOf(spelling)),
        visiting,
      );
      if (residents.length > 0) this.resolve(block, [...residents, ...visiting]);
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
    const careers = startCareers(this.all, entries, familySize, this.state);
    const isOpen = (career: Career) => this.state.people.sourceIdOf(career.person) === NONE;
    if (careers.length < 2 || !careers.some(isOpen)) return;
    this.sharedClues ??= new SharedClues(
      new Clues(this.all.given, this.all.spellings, this.surroundings),
      this.all.paperOf,
    );
    new CareerJoiner(this.state.people, this.sharedClues, familySize).join(careers);
  }
}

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
import { Clues } from './clues.js';
import { compareGivenNames } from './given-names.js';
import { CareerJoiner } from './career-joiner.js';
import { otherReadings } from './other-readings.js';
import { SharedClues } from './shared-clues.js';
import { blockKey, partsOfSpelling, spellingAt, spellingOf } from './spellings.js';
import { FEW_SPELLINGS, personOfCareer, startCareers, type Entry, type Sorting } from './start-careers.js';

/** Fills in `personOf` where it is `NONE`, and joins people, one block at a time. */
export class PeopleFinder {
  private joiner?: CareerJoiner;

  constructor(
    private readonly all: Authorships,
    private readonly institutionOfMention: Int32Array,
    private readonly state: Sorting,
  ) {}

  run(): void {
    const { spellings, ofSpelling } = this.all;
    const { ofBlock, blockOf, hasOtherReadings } = spellings;
    const { isNew, personOf } = this.state;
    const hasNew = new Uint8Array(blockOf.length).fill(isNew ? 0 : 1);
    const { items } = this.all.given.authors.ofPaper;
    for (let at = 0; isNew && at < isNew.length; at++)
      if (isNew[at]) hasNew[spellings.ofMention[items[at]]] = 1;
    for (let block = 0; block < listCount(ofBlock); block++) {
      const first = ofBlock.items[ofBlock.offsets[block]];
      if (listLength(ofBlock, block) === 1 && listLength(ofSpelling, first) === 1) {
        const only = ofSpelling.items[ofSpelling.offsets[first]];
        if (personOf[only] === NONE) personOf[only] = this.state.people.add();
        continue;
      }
      const own = this.spellingsOf(block);
      if (!own.some((spelling) => hasNew[spelling])) continue;
      const entries = own.map((spelling) => this.entryOf(spelling));
      const fresh = isNew ? entries.filter(({ spelling }) => hasNew[spelling]) : entries;
      this.resolve(block, fresh.length === entries.length ? entries : relevant(entries, fresh));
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
      const own = otherReadings(name).map((reading) => this.hostOf(name, reading));
      for (let at = 0; at < own.length; at++) {
        const host = own[at];
        if (host === NONE || host === blockOf[spelling] || own.indexOf(host) < at) continue;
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
      // Among many namesakes, another reading can only be told by the same first name.
      const firsts = new Set(visiting.map(({ given }) => indexOfString(spellings.givens, given.at(0) ?? '')));
      const own = this.spellingsOf(block);
      const near =
        own.length > FEW_SPELLINGS ? own.filter((spelling) => firsts.has(spellings.givenOf[spelling])) : own;
      const residents = relevant(
        near.map((spelling) => this.entryOf(spelling)),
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
    return {
      family: parts.family,
      given: parts.given,
      suffix: parts.suffix,
      text: parts === own ? text : spellingOf(parts),
      givenShare: parts.given === own.given ? spellings.givenShares[spelling] : 1,
      uses: listLength(ofSpelling, spelling),
      spelling,
      isGuest: host !== NONE,
    };
  }

  private spellingsOf(block: number): number[] {
    const { offsets, items } = this.all.spellings.ofBlock;
    const spellings = [];
    for (let at = offsets[block]; at < offsets[block + 1]; at++) spellings.push(items[at]);
    return spellings;
  }

  private resolve(index: number, entries: Entry[]): void {
    const { all, state } = this;
    const { people, personOf } = state;
    const block = startCareers(all, entries, all.spellings.familySizes[index], state);
    const isOpen = ({ person }: Career) => person === NONE || people.sourceIdOf(person) === NONE;
    if (block.careers.length > 1 && block.careers.some(isOpen)) {
      this.joiner ??= new CareerJoiner(
        people,
        new SharedClues(new Clues(all.given, all.spellings, this.institutionOfMention)),
      );
      this.joiner.join(block);
    }
    block.careerAt.forEach(
      (career, place) => (personOf[block.authorships[place]] = personOfCareer(career, people)),
    );
  }
}

/** The entries whose first given name fits that of one of `wanted`. */
function relevant(entries: Entry[], wanted: Entry[]): Entry[] {
  const isInitial = ({ given }: Entry) => given.at(0)?.length === 1;
  if (wanted.some(isInitial)) return entries;
  const [firsts, few] = [new Set(wanted.map(({ given }) => given[0])), wanted.slice(0, 8)];
  return entries.filter(
    (entry) =>
      isInitial(entry) || firsts.has(entry.given[0]) || few.some((other) => compareGivenNames(entry, other)),
  );
}

import { groupPositions, indexes, IntColumn, NONE, type Lists } from '../../columns/lists.js';
import { authorAt } from '../../records/mentions.js';
import { personNameParts, splitWords, type NameParts } from '../../records/names.js';
import {
  stringAt,
  stringCount,
  StringTableBuilder,
  type Strings,
  type StringTable,
} from '../../columns/strings.js';
import { countAbove } from '../lookup.js';

/** A name's parts as one text: "doe, jane a". */
export const spellingOf = ({ family, given, suffix }: NameParts): string =>
  `${family}, ${given.length === 1 ? given[0] : given.join(' ')}${suffix && `, ${suffix}`}`;

export function partsOfSpelling(spelling: string): NameParts {
  const first = spelling.indexOf(', ');
  const second = spelling.indexOf(', ', first + 2);
  const given = spelling.slice(first + 2, second < 0 ? spelling.length : second);
  return {
    family: spelling.slice(0, first),
    given: given ? splitWords(given) : [],
    suffix: second < 0 ? '' : spelling.slice(second + 2),
  };
}

/** "Van Doe" and "VanDoe" are one family, and so are "Müller", "Muller" and "Mueller". */
export const familyKey = (family: string): string =>
  / |[aou]e/.test(family) ? family.replace(/ |(?<=[aou])e(?=[b-df-hj-np-tv-z])/g, '') : family;

/** Only people with one family name and first initial, a block, are compared with each other. */
export const blockKey = ({ family, given }: Pick<NameParts, 'family' | 'given'>): string =>
  `${familyKey(family)} ${given.length > 0 ? given[0][0] : ''}`;

/** The distinct spellings of a corpus's authors, and how common their parts are. */
export interface Spellings {
  texts: StringTable;
  ofMention: Int32Array;
  blocks: StringTable;
  blockOf: Int32Array;
  ofBlock: Lists;
  /** For each spelling: 0 where `otherReadings` would find nothing that the corpus has. */
  hasOtherReadings: Uint8Array;
  /** The first given names that are no initials, and for each spelling, one of those or `NONE`. */
  givens: StringTable;
  givenOf: Int32Array;
  /** For each spelling: its family name and first given name, or `NONE` if that is an initial. */
  shortNameOf: Int32Array;
  /** For each block: about how many people have its family name. */
  familySizes: Float32Array;
  /** For each spelling: the share of people who have its first given name. */
  givenShares: Float32Array;
}

/** In a small corpus every given name is a large share, so the count of people starts here. */
const UNSEEN_PEOPLE = 3000;

/** Numbers the family and first given names that occur together, and counts them both ways. */
function countNames(ofBlock: Lists, givenOf: Int32Array, familyOf: Int32Array) {
  const shortNameOf = new Int32Array(givenOf.length).fill(NONE);
  const [familyCounts, givenCounts] = [
    new Int32Array(countAbove(familyOf)),
    new Int32Array(countAbove(givenOf)),
  ];
  const lastShortName = new Int32Array(givenCounts.length).fill(NONE);
  let shortNames = 0;
  familyOf.forEach((family, block) => {
    const first = shortNames;
    let initialsOnly = 0;
    for (let at = ofBlock.offsets[block]; at < ofBlock.offsets[block + 1]; at++) {
      const given = givenOf[ofBlock.items[at]];
      if (given === NONE) initialsOnly++;
      else if (lastShortName[given] < first) {
        lastShortName[given] = shortNames++;
        givenCounts[given]++;
      }
      if (given !== NONE) shortNameOf[ofBlock.items[at]] = lastShortName[given];
    }
    // "Doe, J" and "Doe, JA" may be one of the people who are named in full.
    familyCounts[family] += Math.max(shortNames - first, Math.ceil(initialsOnly * 0.6));
  });
  return {
    shortNameOf,
    familySizes: new Float32Array(familyOf.length).map((_, block) => familyCounts[familyOf[block]]),
    givenShares: new Float32Array(givenOf.length).map((_, at) =>
      givenOf[at] === NONE ? 1 : givenCounts[givenOf[at]] / (shortNames + UNSEEN_PEOPLE),
    ),
  };
}

export function readSpellings(mentions: Strings): Spellings {
  const [texts, blocks, families, givens] = Array.from({ length: 4 }, () => new StringTableBuilder());
  const [blockOf, givenOf, familyOf, isCompound] = Array.from({ length: 4 }, () => new IntColumn());
  const ofMention = new Int32Array(stringCount(mentions));
  for (let mention = 0; mention < ofMention.length; mention++) {
    const parts = personNameParts(authorAt(mentions, mention).name);
    ofMention[mention] = texts.add(spellingOf(parts));
    if (ofMention[mention] < blockOf.length) continue;
    const key = blockKey(parts);
    const block = blocks.add(key);
    blockOf.push(block);
    if (block === familyOf.length) familyOf.push(families.add(key.slice(0, key.indexOf(' '))));
    const { 0: first = '', 1: second = '' } = parts.given;
    givenOf.push(first.length > 1 ? givens.add(first) : NONE);
    isCompound.push(Number(parts.family.includes(' ') || second.length > 2));
  }
  const familyOfGiven = indexes(givens.count).map((given) => families.indexOf(familyKey(givens.at(given))));
  const isGivenToo = new Uint8Array(families.count);
  for (const family of familyOfGiven) if (family !== NONE) isGivenToo[family] = 1;
  const mayBeSwapped = (spelling: number) =>
    givenOf.values[spelling] !== NONE &&
    familyOfGiven[givenOf.values[spelling]] !== NONE &&
    isGivenToo[familyOf.values[blockOf.values[spelling]]] === 1;
  const ofBlock = groupPositions(blockOf.finish(), blocks.count);
  return {
    texts: texts.finish(),
    ofMention,
    blocks: blocks.finish(),
    blockOf: blockOf.finish(),
    ofBlock,
    givens: givens.finish(),
    givenOf: givenOf.finish(),
    hasOtherReadings: new Uint8Array(texts.count).map(
      (_, at) => isCompound.values[at] || Number(mayBeSwapped(at)),
    ),
    ...countNames(ofBlock, givenOf.finish(), familyOf.finish()),
  };
}

export const spellingAt = ({ texts }: Pick<Spellings, 'texts'>, spelling: number): NameParts =>
  partsOfSpelling(stringAt(texts, spelling));

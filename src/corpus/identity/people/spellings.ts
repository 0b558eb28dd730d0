import { groupPositions, IntColumn, NONE, type Lists } from '../../lists.js';
import { authorAt } from '../../mentions.js';
import { personNameParts, type NameParts } from '../../names.js';
import { stringAt, stringCount, StringTableBuilder, type Strings, type StringTable } from '../../strings.js';

/** A name's parts as one text: "doe, jane a". */
export const spellingOf = ({ family, given, suffix }: NameParts): string =>
  `${family}, ${given.join(' ')}${suffix && `, ${suffix}`}`;

export function partsOfSpelling(spelling: string): NameParts {
  const [family, given, suffix = ''] = spelling.split(', ');
  return { family, given: given ? given.split(' ') : [], suffix };
}

/** "Van Doe" and "VanDoe" are one family, and so are "Müller", "Muller" and "Mueller". */
export const familyKey = (family: string): string =>
  family.replace(/ |(?<=[aou])e(?=[b-df-hj-np-tv-z])/g, '');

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
  /** For each spelling: its family name and first given name, or `NONE` if that is an initial. */
  shortNameOf: Int32Array;
  /** For each block: about how many people have its family name. */
  familySizes: Float32Array;
  /** For each spelling: the share of people who have its first given name. */
  givenShares: Float32Array;
}

/** In a small corpus every given name is a large share, so the count of people starts here. */
const UNSEEN_PEOPLE = 3000;

export function readSpellings(mentions: Strings): Spellings {
  const [texts, blocks, families, givens, shortNames] = Array.from(
    { length: 5 },
    () => new StringTableBuilder(),
  );
  const [blockOf, givenOf, shortNameOf, familyOf] = Array.from({ length: 4 }, () => new IntColumn());
  const [familyCounts, givenCounts, fullNames, initialsOnly] = Array.from(
    { length: 4 },
    () => new IntColumn(),
  );
  const countUp = (column: IntColumn, index: number, by: number) =>
    index === column.length ? column.push(by) : (column.values[index] += by);
  const ofMention = new Int32Array(stringCount(mentions));
  for (let mention = 0; mention < ofMention.length; mention++) {
    const parts = personNameParts(authorAt(mentions, mention).name);
    ofMention[mention] = texts.add(spellingOf(parts));
    if (ofMention[mention] < blockOf.length) continue;
    const key = blockKey(parts);
    const block = blocks.add(key);
    blockOf.push(block);
    if (block === familyOf.length) familyOf.push(families.add(key.slice(0, key.indexOf(' '))));
    const first = parts.given.at(0) ?? '';
    const isFull = first.length > 1;
    const known = shortNames.count;
    shortNameOf.push(isFull ? shortNames.add(key + first) : NONE);
    givenOf.push(isFull ? givens.add(first) : NONE);
    const added = shortNames.count - known;
    if (isFull) countUp(givenCounts, givenOf.values[givenOf.length - 1], added);
    countUp(fullNames, block, added);
    countUp(initialsOnly, block, isFull ? 0 : 1);
  }
  // "Doe, J" and "Doe, JA" may be one of the people who are named in full.
  familyOf.finish().forEach((family, block) => {
    countUp(
      familyCounts,
      family,
      Math.max(fullNames.values[block], Math.ceil(initialsOnly.values[block] * 0.6)),
    );
  });
  const people = shortNames.count + UNSEEN_PEOPLE;
  return {
    texts: texts.finish(),
    ofMention,
    blocks: blocks.finish(),
    blockOf: blockOf.finish(),
    ofBlock: groupPositions(blockOf.finish(), blocks.count),
    shortNameOf: shortNameOf.finish(),
    familySizes: new Float32Array(blocks.count).map(
      (_, block) => familyCounts.values[familyOf.values[block]],
    ),
    givenShares: new Float32Array(texts.count).map((_, at) =>
      givenOf.values[at] === NONE ? 1 : givenCounts.values[givenOf.values[at]] / people,
    ),
  };
}

export const spellingAt = ({ texts }: Pick<Spellings, 'texts'>, spelling: number): NameParts =>
  partsOfSpelling(stringAt(texts, spelling));

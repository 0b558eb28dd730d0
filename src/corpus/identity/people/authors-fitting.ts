import { listAt } from '../../columns/lists.js';
import { foldName, personNameOf, personNameParts, type NameParts } from '../../records/names.js';
import { stringAt } from '../../columns/strings.js';
import type { ResolvedFacet } from '../facets.js';
import { identityOf } from '../find-nodes.js';
import { lookUp } from '../lookup.js';
import { compareGivenNames, givenNamesFit } from './given-names.js';
import { blockKey, spellingAt } from './spellings.js';

const MOST_WORDS = 8;

/** What a typed name may mean, the likeliest first. Without a comma, the family name may be at either end. */
function readingsOf(text: string): NameParts[] {
  const readings = [personNameParts(text)];
  const words = foldName(text).split(' ');
  for (let cut = 1; cut < words.length && words.length <= MOST_WORDS && !text.includes(','); cut++) {
    const [before, after] = [words.slice(0, cut), words.slice(cut)];
    readings.push(
      { family: after.join(' '), given: before, suffix: '' },
      { family: before.join(' '), given: after, suffix: '' },
    );
  }
  // Initials are typed in small letters too, and before the family name.
  const mayBeInitials = ({ given }: NameParts) =>
    given.length === 1 &&
    /^.{2,3}$/.test(given[0]) &&
    !/\b\p{Lu}\p{Ll}{1,2}\b/u.test(text.replace(/^[^,]*,/, ''));
  return [
    ...readings,
    ...readings.filter(mayBeInitials).map((reading) => ({ ...reading, given: [...reading.given[0]] })),
  ];
}

export interface Fits {
  /** Written just so. */
  exact: number[];
  /** With the same first name, or with the initials asked for if no name is. */
  inFull: number[];
  /** Known by initials only, which fit. */
  byInitials: number[];
}

export function fitsOf(facet: ResolvedFacet, name: NameParts): Fits {
  const { spellings, keys } = identityOf(facet);
  const { key, hasOnlyInitials } = personNameOf(name);
  const [exact, inFull, byInitials] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const spelling of lookUp(keys, blockKey(name))) {
    const stored = spellingAt(spellings, spelling);
    if (!givenNamesFit(name, stored)) continue;
    const agreement = compareGivenNames(name, stored);
    const isExact = personNameOf(stored).key === key;
    const isFull =
      isExact ||
      agreement?.first === 'FULL' ||
      (hasOnlyInitials && agreement?.shared === name.given.length - 1);
    for (const node of listAt(spellings.targets, spelling)) {
      if (isExact) exact.add(node);
      if (isExact || isFull) inFull.add(node);
      // John Doe has papers as "Doe, J", but is not Jane.
      else if (givenNamesFit(name, personNameParts(stringAt(facet.names, node)))) byInitials.add(node);
    }
  }
  return {
    exact: [...exact],
    inFull: [...inFull],
    byInitials: [...byInitials].filter((node) => !inFull.has(node)),
  };
}

/** The authors whose names fit in full, and those whose initials do. */
export function authorsFitting(facet: ResolvedFacet, text: string): [inFull: number[], byInitials: number[]] {
  const fits = readingsOf(text).map((reading) => fitsOf(facet, reading));
  return [fits.flatMap(({ inFull }) => inFull), fits.flatMap(({ byInitials }) => byInitials)];
}

/** The authors whom a name may mean. "Jane Doe" is Jane A. Doe too, but "Jane A. Doe" is first whoever is written so. */
export function authorsCalled(facet: ResolvedFacet, text: string): number[] {
  for (const reading of readingsOf(text)) {
    const { exact, inFull } = fitsOf(facet, reading);
    if (inFull.length > 0)
      return reading.given.length > 1 && reading.given[0].length > 1 && exact.length > 0 ? exact : inFull;
  }
  return [];
}

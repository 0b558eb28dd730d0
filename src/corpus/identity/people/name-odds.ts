import type { NameParts } from '../../records/names.js';
import { compareGivenNames } from './given-names.js';
import { WEIGHTS } from './weights.js';

/** A spelling, within its block. */
export interface BlockName extends NameParts {
  text: string;
  /** The share of people who have its first given name. */
  givenShare: number;
  /** How many authorships have it. */
  uses: number;
}

const SHARE_OF_AN_INITIAL = 1 / 15;
const PAPERS_A_PERSON = 10;

/** How many other people are expected to have this much of a name, in a family of this size. */
function namesakes(familySize: number, share: number, uses = 0): number {
  const expected = (familySize - 0.5) * share;
  // Distinct names undercount the people of the commonest names, whose papers then tell more.
  return expected + (Math.min(1, expected) ** 2 * uses) / PAPERS_A_PERSON;
}

export const initialNamesakes = (familySize: number, uses = 0): number =>
  namesakes(familySize, SHARE_OF_AN_INITIAL, uses);

const fullNameOdds = (familySize: number, share: number, uses: number) =>
  WEIGHTS.fullName - Math.log(namesakes(familySize, share, uses));

/** The most that `nameOdds` gives two people who both have this name, or a name that fits it. */
export const highestOdds = ({ given, givenShare, uses }: BlockName, familySize: number): number =>
  Math.max(
    fullNameOdds(familySize, givenShare, uses),
    WEIGHTS.initial - Math.log(initialNamesakes(familySize, uses)),
  ) +
  WEIGHTS.sharedMiddleName * Math.max(0, given.length - 1);

/** The log odds of one person by the best agreeing pair of names, less what any pair says against it. */
export function nameOdds(some: BlockName[], others: BlockName[], familySize: number): number {
  let [best, against] = [-Infinity, 0];
  for (const one of some) {
    for (const other of others) {
      const agreement = compareGivenNames(one, other);
      if (!agreement) return -Infinity;
      const { first, shared, hasExtraName, clashes } = agreement;
      const uses = Math.max(one.uses, other.uses);
      const ofFirst =
        first === 'FULL'
          ? fullNameOdds(familySize, Math.min(one.givenShare, other.givenShare), uses)
          : WEIGHTS[first === 'NEAR' ? 'nearName' : 'initial'] - Math.log(initialNamesakes(familySize, uses));
      best = Math.max(
        best,
        ofFirst + shared * WEIGHTS.sharedMiddleName + (hasExtraName ? WEIGHTS.extraName : 0),
      );
      if (clashes) against = WEIGHTS.clashingMiddleNames;
      // Among many namesakes, a name that differs by a letter is someone else's.
      else if (first === 'NEAR') against = Math.min(against, -2 * Math.log1p(initialNamesakes(familySize)));
    }
  }
  return best + against;
}

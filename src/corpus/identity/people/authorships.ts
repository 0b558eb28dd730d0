import type { GivenPapers } from '../../given-papers.js';
import { groupPositions, NONE, type Lists } from '../../columns/lists.js';
import { stringCount } from '../../columns/strings.js';
import type { Spellings } from './spellings.js';

/** A corpus's authorships, which are the positions of `given.authors.ofPaper.items`. */
export interface Authorships {
  given: GivenPapers;
  spellings: Spellings;
  paperOf: Int32Array;
  /** The authorships of each spelling, less those that are merged with nobody. */
  ofSpelling: Lists;
  /** 1 where the paper has another author of the same block. */
  hasNamesake: Uint8Array;
}

/** `isPrivate` marks the mentions that are merged with nobody. */
export function authorshipsOf(given: GivenPapers, spellings: Spellings, isPrivate: Uint8Array): Authorships {
  const { offsets, items } = given.authors.ofPaper;
  const { ofMention, blockOf } = spellings;
  const [paperOf, spellingOf, hasNamesake] = [
    new Int32Array(items.length),
    new Int32Array(items.length),
    new Uint8Array(items.length),
  ];
  const lastOfBlock = new Int32Array(stringCount(spellings.blocks)).fill(NONE);
  for (let paper = 0, at = 0; at < items.length; paper++) {
    for (; at < offsets[paper + 1]; at++) {
      const spelling = ofMention[items[at]];
      paperOf[at] = paper;
      spellingOf[at] = isPrivate[items[at]] ? NONE : spelling;
      const last = lastOfBlock[blockOf[spelling]];
      if (last >= offsets[paper]) hasNamesake[at] = hasNamesake[last] = 1;
      lastOfBlock[blockOf[spelling]] = at;
    }
  }
  return { given, spellings, paperOf, hasNamesake, ofSpelling: groupPositions(spellingOf, blockOf.length) };
}

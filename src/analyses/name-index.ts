import { derived } from '../common/derived.js';
import type { ContextFacet, Facet } from '../corpus/dataset.js';
import { groupPositions, indexes, listAt, NONE } from '../corpus/lists.js';
import { foldContextName, foldName } from '../corpus/names.js';
import {
  indexOfString,
  stringAt,
  stringCount,
  StringsBuilder,
  StringTableBuilder,
  type Strings,
} from '../corpus/strings.js';
import { textAt, type Texts } from '../corpus/texts.js';

/** Folded names, and the paper or node that each leads to. */
export interface NameIndex {
  names: Strings;
  itemOfName: Int32Array;
  /** Whether it is neither its item's id nor its shown name, such as the title of one volume of a series. */
  isSideName?: (name: number) => boolean;
}

const SPACE = 32;

/** What `foldName` makes of each byte, or 0 where that is not one byte. */
const FOLDED_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const folded = foldName(`a${String.fromCharCode(byte)}a`);
  return byte < 128 && folded.length === 3 ? folded.charCodeAt(1) : 0;
});

/** Folds what is added. Plain names, which are most, are folded in place, so a first search need not wait. */
class FoldingBuilder extends StringsBuilder {
  protected override accept(end: number): number {
    const { bytes, end: start } = this;
    let kept = start;
    for (let at = start; at < end; at++) {
      const byte = FOLDED_BYTES[bytes[at]];
      if (byte === 0) {
        const name = bytes.toString('utf8', start, kept) + bytes.toString('utf8', at, end);
        return super.accept(this.write(foldName(name)));
      }
      if (byte !== SPACE || (kept > start && bytes[kept - 1] !== SPACE)) bytes[kept++] = byte;
    }
    return super.accept(kept > start && bytes[kept - 1] === SPACE ? kept - 1 : kept);
  }
}

export const indexOfNames = derived((names: Strings): NameIndex => {
  const folded = new FoldingBuilder();
  for (let item = 0; item < stringCount(names); item++) folded.copy(names, item);
  return { names: folded.finish(), itemOfName: indexes(folded.count) };
});

export const indexOfTitles = derived((titles: Texts): NameIndex => {
  const folded = new FoldingBuilder();
  for (let paper = 0; paper < titles.count; paper++) folded.add(textAt(titles, paper));
  return { names: folded.finish(), itemOfName: indexes(folded.count) };
});

export const isContextFacet = (facet: Facet): facet is ContextFacet => 'spellings' in facet;

/** Contexts, the largest facet, have their spellings folded at import. */
export const indexOfFacet = derived((facet: Facet): NameIndex => {
  if (!isContextFacet(facet)) return indexOfNames(facet.names);
  const { spellings: names, contextOfSpelling: itemOfName } = facet;
  const isSideName = (name: number) => {
    const spelling = stringAt(names, name);
    const context = itemOfName[name];
    return (
      spelling !== stringAt(facet.ids, context) &&
      spelling !== foldContextName(stringAt(facet.names, context))
    );
  };
  return { names, itemOfName, isSideName };
});

const namesakesOf = derived(({ names }: NameIndex) => {
  const distinct = new StringTableBuilder();
  const groupOfName = indexes(stringCount(names)).map((name) => distinct.copy(names, name));
  return { distinct: distinct.finish(), groups: groupPositions(groupOfName, distinct.count) };
});

/** The nodes whose folded name is exactly this. */
export function nodesSpelt(facet: Facet, folded: string): number[] {
  if (isContextFacet(facet)) {
    const spelling = indexOfString(facet.spellings, folded);
    return spelling === NONE ? [] : [facet.contextOfSpelling[spelling]];
  }
  const { distinct, groups } = namesakesOf(indexOfFacet(facet));
  const group = indexOfString(distinct, folded);
  return group === NONE ? [] : [...listAt(groups, group)];
}

/** UTF-8 lead bytes from here on begin scripts, such as Chinese and Thai, that put no spaces between words. */
const UNSPACED_SCRIPTS = 0xe0;

/**
 * Tells whether a name has a word that starts with each of `words`. Ask in ascending order of name: it remembers
 * where each word next occurs, and so passes over the text once.
 */
export function wordMatcher({ bytes, offsets }: Strings, words: string[]): (name: number) => boolean {
  const needles = words.map((word) => Buffer.from(word));
  const next = needles.map(() => -1);
  let furthest = -1;
  return (name) => {
    const start = offsets[name];
    const end = offsets[name + 1];
    if (furthest >= end) return false;
    return needles.every((needle, word) => {
      const startsWord = (at: number) =>
        at === start || bytes[at - 1] === SPACE || needle[0] >= UNSPACED_SCRIPTS;
      let at = next[word];
      while (at < start || (at < end && !startsWord(at))) {
        at = bytes.indexOf(needle, Math.max(start, at + 1));
        if (at < 0) at = bytes.length;
      }
      furthest = Math.max(furthest, (next[word] = at));
      return at + needle.length <= end;
    });
  };
}

import { storedIndex } from '../../common/derived.js';
import { nodeCount, type Facet } from '../../corpus/dataset.js';
import { identityOf } from '../../corpus/identity/find-nodes.js';
import { indexes } from '../../corpus/columns/lists.js';
import { foldName } from '../../corpus/records/names.js';
import { stringAt, stringCount } from '../../corpus/columns/strings.js';
import { findTexts, type Leeway } from './find-texts.js';
import { bySegment, segmentOf, type WordIndex } from './word-index.js';

interface NodeIndex {
  /** Of the facet's spellings, and then of the names of `unspelt`. */
  words: WordIndex;
  /** The nodes that no spelling leads to, such as concepts that were found in texts. */
  unspelt: Int32Array;
}

export const nodeIndex = storedIndex('words', (facet: Facet): NodeIndex => {
  const { texts, targets } = identityOf(facet).spellings;
  const isSpelt = new Uint8Array(nodeCount(facet));
  for (const node of targets.items) isSpelt[node] = 1;
  const unspelt = indexes(isSpelt.length).filter((node) => !isSpelt[node]);

  const count = stringCount(texts);
  const textAt = (at: number) =>
    at < count ? stringAt(texts, at) : stringAt(facet.names, unspelt[at - count]);
  return {
    words: bySegment(count + unspelt.length, (start, end) => segmentOf(start, end, textAt)),
    unspelt,
  };
});

/** Visits each node under each of its names that match. `nameOf` reads that name, folded. */
export function findNamed(
  facet: Facet,
  words: string[],
  leeway: Leeway,
  visit: (node: number, isExact: boolean, nameOf: () => string) => void,
): void {
  const {
    texts,
    targets: { offsets, items },
  } = identityOf(facet).spellings;
  const { words: index, unspelt } = nodeIndex(facet);
  const count = stringCount(texts);
  let current = 0;
  const nameOf = () =>
    foldName(current < count ? stringAt(texts, current) : stringAt(facet.names, unspelt[current - count]));
  findTexts(index, words, leeway, (text, isExact) => {
    current = text;
    if (text >= count) visit(unspelt[text - count], isExact, nameOf);
    else for (let at = offsets[text]; at < offsets[text + 1]; at++) visit(items[at], isExact, nameOf);
  });
}

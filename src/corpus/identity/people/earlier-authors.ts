import { findPapers, nodeCount, type Dataset } from '../../dataset.js';
import { groupPositions, listAt, listLength, NONE } from '../../columns/lists.js';
import { personNameParts } from '../../records/names.js';
import { stringAt, StringTableBuilder, type Strings, type StringTable } from '../../columns/strings.js';
import type { AuthorFacet } from '../facets.js';
import type { EarlierImport } from '../matching.js';
import type { Authorships } from './authorships.js';
import type { Profiles } from './profiles.js';
import { blockKey } from './spellings.js';

/** Who each authorship was in the import before, aliases aside. */
export interface EarlierAuthors {
  /** An earlier node, a number past those for a person whom an alias had merged away, or `NONE`. */
  ofAuthorship: Int32Array;
  /** 1 where the authorship was not there before, or was written otherwise. */
  isNew: Uint8Array;
  ids: StringTable;
}

function areEqual(some: Strings, one: number, others: Strings, other: number): boolean {
  let at = some.offsets[one];
  let otherAt = others.offsets[other];
  const end = some.offsets[one + 1];
  if (end - at !== others.offsets[other + 1] - otherAt) return false;
  while (at < end && some.bytes[at] === others.bytes[otherAt++]) at++;
  return at === end;
}

/** Each paper's place in the earlier dataset. Both are in one order, so the next place is tried first. */
function earlierPapers(ids: Strings, count: number, earlier: Dataset): Int32Array {
  let next = 0;
  return new Int32Array(count).map((_, paper) => {
    const isNext = next < earlier.years.length && areEqual(ids, paper, earlier.ids, next);
    const found = isNext ? next : (findPapers(earlier, stringAt(ids, paper)).at(0) ?? NONE);
    if (found !== NONE) next = found + 1;
    return found;
  });
}

export function findEarlierAuthors(
  { given, spellings }: Authorships,
  { personOfMention }: Profiles,
  earlier: EarlierImport,
): EarlierAuthors {
  const authors: AuthorFacet = earlier.dataset.authors;
  const { offsets, items } = given.authors.ofPaper;
  const ofAuthorship = new Int32Array(items.length).fill(NONE);
  const isNew = new Uint8Array(items.length).fill(1);
  const ids = new StringTableBuilder(authors.ids);
  const { aliased } = authors;
  const aliasedOfPaper = groupPositions(aliased?.papers ?? new Int32Array(0), earlier.dataset.years.length);
  const blockOf = (name: string) => blockKey(personNameParts(name));
  const earlierMention = new Int32Array(spellings.ofMention.length).fill(NONE);

  const isUnchanged = (paper: number, before: number): boolean => {
    const length = offsets[paper + 1] - offsets[paper];
    const mentioned = earlier.given?.authors;
    if (
      !mentioned ||
      listLength(mentioned.ofPaper, before) !== length ||
      listLength(authors.ofPaper, before) !== length
    )
      return false;
    for (let place = 0; place < length; place++) {
      const now = items[offsets[paper] + place];
      const then = mentioned.ofPaper.items[mentioned.ofPaper.offsets[before] + place];
      if (earlierMention[now] !== then && !areEqual(given.authors.mentions, now, mentioned.mentions, then))
        return false;
      earlierMention[now] = then;
    }
    return true;
  };

  /** By family name and initial, in order, and failing that by place. */
  const matchByName = (paper: number, before: number) => {
    const nodes = listAt(authors.ofPaper, before);
    const waiting = new Map<string, number[]>();
    const offer = (block: string, person: number) =>
      waiting.set(block, [...(waiting.get(block) ?? []), person]);
    const moved = new Set<number>();
    for (const at of listAt(aliasedOfPaper, before)) {
      if (!aliased) break;
      offer(blockOf(stringAt(aliased.names, at)), ids.add(stringAt(aliased.ids, at)));
      moved.add(aliased.nodes[at]);
    }
    for (const node of nodes) offer(blockOf(stringAt(authors.names, node)), node);
    const own = ofAuthorship.subarray(offsets[paper], offsets[paper + 1]);
    // An author whose id is on a paper twice was listed once.
    const listed = new Map<number, number>();
    own.forEach((_, place) => {
      const mention = items[offsets[paper] + place];
      const block = stringAt(spellings.blocks, spellings.blockOf[spellings.ofMention[mention]]);
      own[place] = listed.get(personOfMention[mention]) ?? waiting.get(block)?.shift() ?? NONE;
      if (personOfMention[mention] !== NONE) listed.set(personOfMention[mention], own[place]);
    });
    if (nodes.length !== own.length) return;
    const matched = new Set(own);
    nodes.forEach((node, place) => {
      if (own[place] === NONE && !matched.has(node) && !moved.has(node)) own[place] = node;
    });
  };

  earlierPapers(given.columns.ids, offsets.length - 1, earlier.dataset).forEach((before, paper) => {
    if (before === NONE) return;
    if (listLength(aliasedOfPaper, before) > 0 || !isUnchanged(paper, before))
      return matchByName(paper, before);
    for (let at = offsets[paper], from = authors.ofPaper.offsets[before]; at < offsets[paper + 1]; at++) {
      ofAuthorship[at] = authors.ofPaper.items[from++];
      isNew[at] = 0;
    }
  });
  return { ofAuthorship, isNew, ids: ids.count > nodeCount(authors) ? ids.finish() : authors.ids };
}

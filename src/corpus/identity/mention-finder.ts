import { NONE } from '../columns/lists.js';
import { foldName } from '../records/names.js';
import { stringAt } from '../columns/strings.js';
import type { ResolvedFacet } from './facets.js';
import { successorsOf } from './find-nodes.js';
import type { Matching } from './matching.js';

export interface MentionFinder {
  /** By id, else by spelling, else by key, else by the name that an earlier id had. */
  named: (text: string) => number[];
  /** Those that are shown as this name is written. */
  written: (name: string) => number[];
  /** Those whose shown name has this name's key. */
  alike: (name: string) => number[];
}

/** Finds the mentions that these texts name, in one pass over the mentions. */
export function mentionFinder(
  { groups, idOf, namesOf, keyOf }: Matching,
  texts: string[],
  earlier?: ResolvedFacet,
): MentionFinder {
  const earlierNames = (id: string) =>
    earlier ? successorsOf(earlier, id).map((node) => stringAt(earlier.names, node)) : [];
  const names = [...texts, ...texts.flatMap(earlierNames)];
  const [spellings, keys] = [names.map(foldName), names.map((name) => keyOf(name))];
  const listsFor = (some: string[]) => new Map(some.map((each) => [each, [] as number[]]));
  const [byId, bySpelling, byKey, byOtherSpelling, byOtherKey] = [
    texts,
    spellings,
    keys,
    spellings,
    keys,
  ].map(listsFor);
  groups.forEach((group, mention) => {
    if (group === NONE) return;
    byId.get(idOf(mention))?.push(mention);
    namesOf(mention).forEach((name, rank) => {
      (rank === 0 ? bySpelling : byOtherSpelling).get(foldName(name))?.push(mention);
      (rank === 0 ? byKey : byOtherKey).get(keyOf(name))?.push(mention);
    });
  });
  const written = (name: string) => bySpelling.get(foldName(name)) ?? [];
  const alike = (name: string) => byKey.get(keyOf(name)) ?? [];
  const firstFound = (...lists: (number[] | undefined)[]) => lists.find((some) => some?.length) ?? [];
  const called = (name: string) =>
    firstFound(written(name), byOtherSpelling.get(foldName(name)), alike(name), byOtherKey.get(keyOf(name)));
  return {
    named: (text) => firstFound(byId.get(text), called(text), earlierNames(text).flatMap(called)),
    written,
    alike,
  };
}

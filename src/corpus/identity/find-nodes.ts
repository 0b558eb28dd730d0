import { derived } from '../../common/derived.js';
import { foldName } from '../records/names.js';
import { indexOfString, stringAt, stringCount } from '../columns/strings.js';
import { groupPositions, listAt, NONE } from '../columns/lists.js';
import { Decisions } from './decisions.js';
import type { AuthorFacet, ContextFacet, Identity, ResolvedFacet } from './facets.js';
import { lookUp, LookupBuilder } from './lookup.js';
import type { Matching } from './matching.js';
import { readSpellings } from './people/spellings.js';

const identityFromNames = derived((facet: ContextFacet): Identity => {
  const empty = new LookupBuilder().finish();
  const rest = { formerIds: empty, ...new Decisions().finish() };
  if ('identifiedBy' in facet) {
    const { texts, ofMention, blocks, ofBlock } = readSpellings(facet.names);
    return {
      spellings: { texts, targets: groupPositions(ofMention, stringCount(texts)) },
      keys: { texts: blocks, targets: ofBlock },
      ...rest,
    };
  }
  const spellings = new LookupBuilder();
  for (let node = 0; node < stringCount(facet.names); node++)
    spellings.add(foldName(stringAt(facet.names, node)), node);
  const { spellings: stored, contextOfSpelling } = facet;
  if (stored) contextOfSpelling?.forEach((node, at) => spellings.add(stringAt(stored, at), node));
  return { spellings: spellings.finish(), keys: empty, ...rest };
});

/** A facet's identity. One of an older release knows its nodes by their shown names. */
export const identityOf = (facet: ResolvedFacet): Identity => facet.identity ?? identityFromNames(facet);

/** The nodes that an id of this or any earlier import stands for now, the main heir first. */
export function successorsOf(facet: ResolvedFacet & Pick<AuthorFacet, 'profiles'>, id: string): number[] {
  const node = indexOfString(facet.ids, id);
  if (node !== NONE) return [node];
  const heirs = facet.identity ? lookUp(facet.identity.formerIds, id) : [];
  return heirs.length === 0 && facet.profiles ? lookUp(facet.profiles, id) : heirs;
}

/** The nodes that are spelt like this name, or else those that have its key. */
export function nodesCalled(
  { spellings, keys }: Pick<Identity, 'spellings' | 'keys'>,
  name: string,
  keyOf: Matching['keyOf'],
): number[] {
  const spelt = lookUp(spellings, foldName(name));
  if (spelt.length > 0) return spelt;
  const key = keyOf(name);
  return [
    ...new Set([
      ...lookUp(spellings, key),
      ...lookUp(keys, key).flatMap((spelling) => [...listAt(spellings.targets, spelling)]),
    ]),
  ];
}

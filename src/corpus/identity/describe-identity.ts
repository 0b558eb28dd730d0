import { listAt, listLength, NONE } from '../columns/lists.js';
import { foldName } from '../records/names.js';
import { indexOfString, stringAt } from '../columns/strings.js';
import { Decisions } from './decisions.js';
import type { Identity, ResolvedFacet } from './facets.js';
import { nodesCalled } from './find-nodes.js';
import { LookupBuilder } from './lookup.js';
import { shownName, type Matching } from './matching.js';
import { passOnIds, withinIndexLimit } from './node-ids.js';
import type { Nodes } from './number-nodes.js';

/** Indexes the nodes' spellings and former ids, and records why they were merged. */
export function describeIdentity(
  nodes: Nodes,
  matching: Matching,
  { ids, names }: Pick<ResolvedFacet, 'ids' | 'names'>,
  earlier?: ResolvedFacet,
): Identity {
  const [spellings, keys, formerIds] = [new LookupBuilder(), new LookupBuilder(), new LookupBuilder()];
  const decisions = new Decisions();
  const { mentionsOfNode, nodeOfMention, nodeOfGroup, uses } = nodes;
  let spellingCount = 0;
  const addSpelling = (name: string, node: number, weight: number, knownKey?: string) => {
    const folded = foldName(name);
    if (!folded || spellings.add(folded, node, weight) < spellingCount) return;
    const key = knownKey ?? matching.keyOf(name);
    if (key !== folded) keys.add(key, spellingCount, weight);
    spellingCount++;
  };
  const addSpellings = (mention: number, node: number) =>
    matching
      .namesOf(mention)
      .forEach((name, rank) =>
        addSpelling(name, node, uses[mention], rank === 0 ? matching.keyOfMention?.(mention) : undefined),
      );
  nodes.groupOfNode.forEach((group, node) => {
    if (listLength(mentionsOfNode, node) === 1 && !nodes.newNames.has(group))
      return addSpellings(mentionsOfNode.items[mentionsOfNode.offsets[node]], node);
    const mentions = listAt(mentionsOfNode, node);
    const variants = new Map<string, { mention: number; uses: number }>();
    for (const mention of mentions) {
      addSpellings(mention, node);
      const id = withinIndexLimit(matching.idOf(mention));
      if (indexOfString(ids, id) === NONE) formerIds.add(id, node, uses[mention]);
      const spelling = foldName(shownName(matching, mention));
      const variant = variants.get(spelling) ?? { mention, uses: 0 };
      variants.set(spelling, variant);
      variant.uses += uses[mention];
    }
    addSpelling(stringAt(names, node), node, 1);
    const leading =
      (variants.get(foldName(stringAt(names, node))) ?? variants.get(stringAt(ids, node)))?.mention ??
      mentions[0];
    for (const { mention, uses } of variants.values()) {
      const isAlias = nodes.groups[mention] !== nodes.ownGroups[mention];
      if (mention === leading && !isAlias) continue;
      decisions.merged(
        shownName(matching, mention),
        node,
        uses,
        isAlias ? 'alias' : (matching.reasonOf?.(mention, leading) ?? 'spelling'),
      );
    }
  });
  for (const [one, other] of nodes.apart) decisions.settled(nodeOfGroup[one], nodeOfGroup[other]);
  for (const { first, second, reason } of matching.doubts ?? [])
    decisions.doubted(nodeOfMention[first], nodeOfMention[second], reason);
  const found = { spellings: spellings.finish(), keys: keys.finish() };
  if (earlier) {
    const heirsOf = (node: number) => {
      const id = stringAt(earlier.ids, node);
      if (indexOfString(ids, id) !== NONE) return [indexOfString(ids, id)];
      return (
        [id, stringAt(earlier.names, node)]
          .map((name) => nodesCalled(found, name, matching.keyOf))
          .find((some) => some.length > 0) ?? []
      );
    };
    passOnIds(earlier, ids, heirsOf, formerIds);
  }
  return { ...found, formerIds: formerIds.finish(), ...decisions.finish() };
}

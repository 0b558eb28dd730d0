import { indexes, listAt, NONE } from '../lists.js';
import { foldName } from '../names.js';
import { indexOfString, stringAt, stringCount, type StringTable } from '../strings.js';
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
  ids: StringTable,
  earlier?: ResolvedFacet,
): Identity {
  const [spellings, keys, formerIds] = [new LookupBuilder(), new LookupBuilder(), new LookupBuilder()];
  const decisions = new Decisions();
  const { mentionsOfNode, nodeOfMention, nodeOfGroup, uses } = nodes;
  let spellingCount = 0;
  const addSpelling = (name: string, node: number, weight: number) => {
    const folded = foldName(name);
    if (!folded || spellings.add(folded, node, weight) < spellingCount) return;
    const key = matching.keyOf(name);
    if (key !== folded) keys.add(key, spellingCount, weight);
    spellingCount++;
  };
  nodes.groupOfNode.forEach((group, node) => {
    const mentions = listAt(mentionsOfNode, node);
    const variants = new Map<string, { mention: number; uses: number }>();
    addSpelling(nodes.newNames.get(group) ?? '', node, 1);
    for (const mention of mentions) {
      for (const name of matching.namesOf(mention)) addSpelling(name, node, uses[mention]);
      if (mentions.length === 1 && !nodes.newNames.has(group)) return;
      const id = withinIndexLimit(matching.idOf(mention));
      if (indexOfString(ids, id) === NONE) formerIds.add(id, node, uses[mention]);
      const variant = variants.get(id) ?? { mention, uses: 0 };
      variants.set(id, variant);
      variant.uses += uses[mention];
    }
    for (const [id, { mention, uses }] of variants) {
      if (id === stringAt(ids, node)) continue;
      const isAlias = nodes.groups[mention] !== nodes.ownGroups[mention];
      const leading =
        mention === mentions[0] ? (variants.get(stringAt(ids, node))?.mention ?? mention) : mentions[0];
      decisions.merged(
        shownName(matching, mention),
        node,
        uses,
        isAlias ? 'alias' : (matching.reasonOf?.(mention, leading) ?? 'spelling'),
      );
    }
  });
  const settled = new Set(
    nodes.apart.flatMap(([a, b]) => [
      `${nodeOfGroup[a]} ${nodeOfGroup[b]}`,
      `${nodeOfGroup[b]} ${nodeOfGroup[a]}`,
    ]),
  );
  for (const { first, second, reason } of matching.doubts ?? []) {
    const pair = [nodeOfMention[first], nodeOfMention[second]] as const;
    if (!settled.has(pair.join(' '))) decisions.doubted(...pair, reason);
  }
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
    passOnIds(earlier, ids, heirsOf, formerIds, indexes(stringCount(earlier.ids)));
  }
  return { ...found, formerIds: formerIds.finish(), ...decisions.finish() };
}

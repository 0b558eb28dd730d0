import { NONE, type Lists } from '../columns/lists.js';
import { foldName } from '../records/names.js';
import {
  indexOfString,
  StringsBuilder,
  StringTableBuilder,
  tableInOrder,
  type StringTable,
} from '../columns/strings.js';
import { applyRules } from './apply-rules.js';
import { describeIdentity } from './describe-identity.js';
import type { ResolvedFacet } from './facets.js';
import { countMentions, shownName, type Matching, type Rules } from './matching.js';
import { largestFirst, numberedId, withinIndexLimit } from './node-ids.js';
import { numberNodes, type Nodes } from './number-nodes.js';

export { LONGEST_ID, withinIndexLimit } from './node-ids.js';

/** Each paper's distinct nodes, in order of first mention. Without `nodeOfMention`, the items are nodes already. */
export function nodesOfPapers(
  { offsets, items }: Lists,
  nodeOfMention: Int32Array | null,
  nodeCount: number,
): Lists {
  const [ends, nodes] = [new Int32Array(offsets.length), new Int32Array(items.length)];
  const lastPaperOfNode = new Int32Array(nodeCount).fill(NONE);
  let kept = 0;
  for (let paper = 0; paper + 1 < offsets.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const node = nodeOfMention ? nodeOfMention[items[at]] : items[at];
      if (node === NONE || lastPaperOfNode[node] === paper) continue;
      lastPaperOfNode[node] = paper;
      nodes[kept++] = node;
    }
    ends[paper + 1] = kept;
  }
  return { offsets: kept === items.length ? offsets : ends, items: nodes.subarray(0, kept) };
}

interface Options {
  rules?: Rules;
  /** The same facet of the import before, whose ids are kept. */
  earlier?: ResolvedFacet;
  /** Mentions that papers have besides `ofPaper`, such as their venues. */
  alsoUsed?: Lists;
}

/** A node's mentions, less those that a rule brought. */
function ownMentions(
  { mentionsOfNode: { offsets, items }, groups, ownGroups }: Nodes,
  node: number,
): number[] {
  const own = [];
  for (let at = offsets[node]; at < offsets[node + 1]; at++)
    if (groups[items[at]] === ownGroups[items[at]]) own.push(items[at]);
  return own;
}

/** A source's id comes first, then one that the import before gave, then that of the most used mention. */
function chooseIds(nodes: Nodes, matching: Matching, earlier?: ResolvedFacet): StringTable {
  const { idOf, hasSourceId } = matching;
  const wasId = (mention: number) =>
    earlier !== undefined && indexOfString(earlier.ids, withinIndexLimit(idOf(mention))) !== NONE;
  const taken = new StringTableBuilder();
  const idOfNode = new Int32Array(nodes.groupOfNode.length);
  const { offsets, items } = nodes.mentionsOfNode;
  const sizes = idOfNode.map((_, node) => nodes.uses[items[offsets[node]]]);
  // Of two nodes that want one id, the larger gets it.
  for (const node of largestFirst(sizes)) {
    const newName = nodes.newNames.get(nodes.groupOfNode[node]);
    const own = ownMentions(nodes, node);
    const sourced = own.length > 1 ? own.filter(hasSourceId) : own;
    const fit = sourced.length > 0 ? sourced : own;
    const id = withinIndexLimit(
      newName === undefined
        ? idOf((fit.length > 1 ? fit.find(wasId) : undefined) ?? fit[0])
        : foldName(newName),
    );
    idOfNode[node] = taken.count;
    for (let number = 1; taken.count === idOfNode[node]; number++) taken.add(numberedId(id, number));
  }
  return tableInOrder(taken.finish(), idOfNode);
}

function chooseName(nodes: Nodes, matching: Matching, node: number): string {
  const newName = nodes.newNames.get(nodes.groupOfNode[node]);
  if (newName !== undefined) return newName;
  const own = ownMentions(nodes, node);
  if (matching.nameOf) return matching.nameOf(own);
  const names = own.map((mention) => shownName(matching, mention));
  return names.find((name) => /\p{Ll}/u.test(name)) ?? names[0];
}

/** Turns groups of mentions into nodes, after the user's rules. Nodes are numbered in order of first appearance. */
export function buildFacet(
  ofPaper: Lists,
  matching: Matching,
  { rules, earlier, alsoUsed }: Options = {},
): { facet: ResolvedFacet; nodeOfMention: Int32Array } {
  const columns = alsoUsed ? [alsoUsed, ofPaper] : [ofPaper];
  const uses = countMentions(matching.groups.length, ...columns.map(({ items }) => items));
  const nodes = numberNodes(applyRules(matching, uses, rules, earlier), uses, columns);
  const ids = chooseIds(nodes, matching, earlier);
  const names = new StringsBuilder();
  nodes.groupOfNode.forEach((_, node) => names.add(chooseName(nodes, matching, node)));
  const facet = {
    ids,
    names: names.finish(),
    ofPaper: nodesOfPapers(ofPaper, nodes.nodeOfMention, names.count),
    identity: describeIdentity(nodes, matching, { ids, names: names.finish() }, earlier),
  };
  return { facet, nodeOfMention: nodes.nodeOfMention };
}

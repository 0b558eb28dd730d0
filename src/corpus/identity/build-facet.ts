import { createHash } from 'node:crypto';
import type { Facet } from '../dataset.js';
import { groupPositions, listAt, listCount, NONE, type Lists } from '../lists.js';
import { StringsBuilder, StringTableBuilder } from '../strings.js';
import { applyRules } from './apply-rules.js';
import { countMentions, type Matching, type Rules } from './matching.js';

/** Neo4j indexes keys of up to 8 kB, and a whole sentence does turn up as a keyword or a cited source. */
export const LONGEST_ID = 1000;

export const withinIndexLimit = (id: string): string =>
  id.length <= LONGEST_ID ? id : createHash('sha256').update(id).digest('hex');

/** Each paper's distinct nodes, in order of first mention. */
export function nodesOfPapers(
  { offsets, items }: Lists,
  nodeOfMention: Int32Array,
  nodeCount: number,
): Lists {
  const nodes = { offsets: new Int32Array(offsets.length), items: new Int32Array(items.length) };
  const lastPaperOfNode = new Int32Array(nodeCount).fill(NONE);
  let kept = 0;
  for (let paper = 0; paper + 1 < offsets.length; paper++) {
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      const node = nodeOfMention[items[at]];
      if (node === NONE || lastPaperOfNode[node] === paper) continue;
      lastPaperOfNode[node] = paper;
      nodes.items[kept++] = node;
    }
    nodes.offsets[paper + 1] = kept;
  }
  return { offsets: kept === items.length ? offsets : nodes.offsets, items: nodes.items.subarray(0, kept) };
}

interface Options {
  rules?: Rules;
  /** The same facet of the import before, whose ids are kept. */
  earlier?: Facet;
  /** Mentions that papers have besides `ofPaper`, such as their venues. */
  alsoUsed?: Lists;
}

/** Turns groups of mentions into nodes, after the user's rules. Nodes are numbered in order of first appearance. */
export function buildFacet(
  ofPaper: Lists,
  matching: Matching,
  { rules, alsoUsed }: Options = {},
): { facet: Facet; nodeOfMention: Int32Array } {
  const { groups, newNames } = applyRules(matching, rules);
  const uses = countMentions(groups.length, ofPaper.items, alsoUsed?.items ?? new Int32Array(0));
  const nodeOfGroup = new Map<number, number>();
  for (let paper = 0; paper < listCount(ofPaper); paper++) {
    for (const lists of alsoUsed ? [alsoUsed, ofPaper] : [ofPaper]) {
      for (const mention of listAt(lists, paper)) {
        const group = groups[mention];
        if (group !== NONE && !nodeOfGroup.has(group)) nodeOfGroup.set(group, nodeOfGroup.size);
      }
    }
  }
  const nodeOfMention = groups.map((group) => nodeOfGroup.get(group) ?? NONE);
  const mentionsOfNode = groupPositions(nodeOfMention, nodeOfGroup.size);
  const [ids, names] = [new StringTableBuilder(), new StringsBuilder()];
  const shown = (mention: number) => matching.namesOf(mention)[0]?.trim() || matching.idOf(mention);
  for (const [group, node] of nodeOfGroup) {
    const all = [...listAt(mentionsOfNode, node)].sort((a, b) => uses[b] - uses[a]);
    const own = all.filter((mention) => matching.groups[mention] === group);
    const newName = newNames.get(group);
    const id = withinIndexLimit(newName === undefined ? matching.idOf(own[0]) : matching.keyOf(newName));
    for (let copy = 1; ids.count === node; copy++) ids.add(copy === 1 ? id : `${id} #${copy}`);
    names.add(
      newName ?? matching.nameOf?.(own) ?? shown(own.find((at) => /\p{Ll}/u.test(shown(at))) ?? own[0]),
    );
  }
  const facet = {
    ids: ids.finish(),
    names: names.finish(),
    ofPaper: nodesOfPapers(ofPaper, nodeOfMention, ids.count),
  };
  return { facet, nodeOfMention };
}

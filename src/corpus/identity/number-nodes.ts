import { groupPositions, IntColumn, NONE, type Lists } from '../columns/lists.js';
import type { RuledGroups } from './apply-rules.js';
import { sortRange } from './lookup.js';

export interface Nodes extends RuledGroups {
  groupOfNode: Int32Array;
  nodeOfGroup: Int32Array;
  nodeOfMention: Int32Array;
  /** Those that no rule brought come first, and the most used first among them. */
  mentionsOfNode: Lists;
  uses: Int32Array;
}

/** Numbers the groups in the order in which papers first have them. */
export function numberNodes(ruled: RuledGroups, uses: Int32Array, columns: Lists[]): Nodes {
  const { groups, ownGroups } = ruled;
  const nodeOfGroup = new Int32Array(ruled.groupCount).fill(NONE);
  const groupOfNode = new IntColumn();
  for (let paper = 0; paper + 1 < columns[0].offsets.length; paper++) {
    for (const { offsets, items } of columns) {
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        const group = groups[items[at]];
        if (group === NONE || nodeOfGroup[group] !== NONE) continue;
        nodeOfGroup[group] = groupOfNode.length;
        groupOfNode.push(group);
      }
    }
  }
  const nodeOfMention = groups.map((group) => (group === NONE ? NONE : nodeOfGroup[group]));
  const mentionsOfNode = groupPositions(nodeOfMention, groupOfNode.length);
  const isBrought = (mention: number) => Number(groups[mention] !== ownGroups[mention]);
  const compare = (a: number, b: number) => isBrought(a) - isBrought(b) || uses[b] - uses[a] || a - b;
  const { offsets: starts, items: mentions } = mentionsOfNode;
  for (let node = 0; node < groupOfNode.length; node++)
    sortRange(mentions, starts[node], starts[node + 1], compare);
  return { ...ruled, groupOfNode: groupOfNode.finish(), nodeOfGroup, nodeOfMention, mentionsOfNode, uses };
}

import { createHash } from 'node:crypto';
import type { Facet } from './dataset.js';
import { IntColumn, ListsBuilder, NONE, type Lists } from './lists.js';
import { applyRules, type Matching, type Rules } from './name-rules.js';
import { mentionAt, type Mention, type Sources } from './sources.js';
import { stringAt, stringCount, StringsBuilder, StringTableBuilder } from './strings.js';

/** A distinct mention, and how often it occurs. */
export interface CountedMention extends Mention {
  count: number;
}

export interface Nodes {
  ids: Facet['ids'];
  /** For each index of the pool, its node, or `NONE`. */
  nodeOfPoolIndex: Int32Array;
  /** For each mention, its node, or `NONE` if a rule leaves it out. */
  nodeOfMention: Int32Array;
  /** For each node, the mention that it is shown by. */
  leadingMention: number[];
  /** By id: the names that aliases gave. */
  newNames: Map<string, string>;
}

/** The distinct mentions that `forEach` visits, in order of first appearance, with their places in the pool. */
export function collectMentions(
  sources: Sources,
  forEach: (visit: (poolIndex: number) => void) => void,
): { mentions: CountedMention[]; poolIndexes: Int32Array } {
  const counts = new Int32Array(stringCount(sources.pool));
  const order = new IntColumn();
  forEach((poolIndex) => {
    if (poolIndex !== NONE && counts[poolIndex]++ === 0) order.push(poolIndex);
  });
  const poolIndexes = order.finish();
  const mentions = Array.from(poolIndexes, (index) => {
    const { name, id, others } = mentionAt(sources, index);
    return { name, id, others, count: counts[index] };
  });
  return { mentions, poolIndexes };
}

/** Neo4j indexes keys of up to 8 kB, and a whole sentence does turn up as a keyword or a cited source. */
export const LONGEST_ID = 1000;

const withinIndexLimit = (id: string) =>
  id.length <= LONGEST_ID ? id : createHash('sha256').update(id).digest('hex');

/** Gives each mention its node, after the user's rules. Nodes are numbered in order of first appearance. */
export function numberNodes(
  sources: Sources,
  { mentions, poolIndexes }: ReturnType<typeof collectMentions>,
  matching: Matching,
  rules?: Rules,
): Nodes {
  const { finalIds, newNames } = applyRules(mentions, matching, rules);
  const ids = new StringTableBuilder();
  const nodeOfPoolIndex = new Int32Array(stringCount(sources.pool)).fill(NONE);
  const leadingMention: number[] = [];
  // A node is shown by its commonest spelling, but not in capitals or under a merged name if it has another.
  const fitness = (at: number) =>
    (finalIds[at] === matching.ids[at] ? 4 : 0) +
    (/\p{Ll}/u.test(mentions[at].name) ? 2 : 0) -
    1 / mentions[at].count;
  const nodeOfMention = poolIndexes.map((poolIndex, at) => {
    const id = finalIds[at];
    if (id === null) return NONE;
    const node = (nodeOfPoolIndex[poolIndex] = ids.add(withinIndexLimit(id)));
    if (node === leadingMention.length || fitness(at) > fitness(leadingMention[node]))
      leadingMention[node] = at;
    return node;
  });
  return { ids: ids.finish(), nodeOfPoolIndex, nodeOfMention, leadingMention, newNames };
}

/** Each paper's distinct nodes, in order of first mention. */
export function nodesOfPapers(
  paperCount: number,
  { ids, nodeOfPoolIndex }: Nodes,
  forEachOfPaper: (paper: number, visit: (poolIndex: number) => void) => void,
): Lists {
  const lists = new ListsBuilder();
  const lastPaperOfNode = new Int32Array(stringCount(ids)).fill(NONE);
  for (let paper = 0; paper < paperCount; paper++) {
    forEachOfPaper(paper, (poolIndex) => {
      const node = poolIndex === NONE ? NONE : nodeOfPoolIndex[poolIndex];
      if (node === NONE || lastPaperOfNode[node] === paper) return;
      lastPaperOfNode[node] = paper;
      lists.push(node);
    });
    lists.endList();
  }
  return lists.finish();
}

export function namesOfNodes(
  nodes: Nodes,
  nameOf: (leadingMention: number, node: number) => string,
): Facet['names'] {
  const names = new StringsBuilder();
  const newName = (node: number) =>
    nodes.newNames.size > 0 ? nodes.newNames.get(stringAt(nodes.ids, node)) : undefined;
  nodes.leadingMention.forEach((mention, node) => names.add(newName(node) ?? nameOf(mention, node)));
  return names.finish();
}

export const shownName = ({ name, id }: Mention): string => name.trim() || (id ?? '');

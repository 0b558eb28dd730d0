import { nodeCount, type Dataset } from '../../corpus/dataset.js';
import { identityOf } from '../../corpus/identity/find-nodes.js';
import { countMentions } from '../../corpus/identity/matching.js';
import { foldName } from '../../corpus/records/names.js';
import type { NameRule } from '../../corpus/records/record.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { Leaders } from '../../statistics/leaders.js';
import { searchNodes } from '../search/search-nodes.js';

export const NAME_KINDS = [
  'concept',
  'context',
  'author',
  'funder',
  'institution',
] as const satisfies NameRule['kind'][];

/** A decision about two names. `from` and `to` name them as an alias would. */
export interface NamePair {
  from: string;
  to: string;
  reason: string;
  fromName: string;
  toName: string;
  fromUses: number;
  toUses: number;
}

export interface NameReview {
  kind: NameRule['kind'];
  nodeCount: number;
  mergedCount: number;
  doubtfulCount: number;
  /** Of the authors, how many may be several people. */
  ambiguousCount: number | null;
  /** Each with the pairs that bear on most papers first. */
  doubtful: NamePair[];
  merged: NamePair[];
}

/** How many of the nodes that a search finds are reviewed. */
const MOST_FOUND = 100;

/** What was merged and what was left in doubt: the `first` of each, among the nodes that `search` finds if it is given. */
export function reviewNames(
  dataset: Dataset,
  kind: NameRule['kind'],
  { first, search }: { first: number; search?: string },
): NameReview {
  const facet = dataset[`${kind}s`];
  const { merges, doubts, reasons } = identityOf(facet);
  // As for a merged name, each reference to a context is a use, and so is each paper in it.
  const uses = countMentions(
    nodeCount(facet),
    ...(kind === 'context' ? [dataset.references.items, dataset.venues] : [facet.ofPaper.items]),
  );
  const usesOf = (node: number) => uses[node];
  // Of two that are used equally, the fuller name is the one to merge into.
  const lengthOf = (node: number) => stringAt(facet.names, node).length;
  const found = search === undefined ? null : new Set(searchNodes(dataset, facet, search, MOST_FOUND));
  const pairWith = (node: number, reason: number) => ({
    to: stringAt(facet.ids, node),
    reason: reasons[reason],
    toName: stringAt(facet.names, node),
    toUses: usesOf(node),
  });

  const [doubtful, merged] = [new Leaders(first), new Leaders(first)];
  let doubtfulCount = 0;
  doubts.first.forEach((one, at) => {
    const other = doubts.second[at];
    if (found && !found.has(one) && !found.has(other)) return;
    doubtfulCount++;
    // A merge would change the papers of the smaller, and matters more the larger the other is.
    doubtful.offer(
      at,
      Math.min(usesOf(one), usesOf(other)) + 1 - 1 / (1 + Math.max(usesOf(one), usesOf(other))),
    );
  });
  let mergedCount = 0;
  merges.nodes.forEach((node, at) => {
    if (found && !found.has(node)) return;
    mergedCount++;
    // A keyword that is too general is set aside, so its spellings bear on no paper.
    merged.offer(at, Math.min(merges.uses[at], usesOf(node)));
  });
  return {
    kind,
    nodeCount: nodeCount(facet),
    mergedCount,
    doubtfulCount,
    ambiguousCount:
      kind === 'author' ? dataset.authors.isAmbiguous.reduce((sum, flag) => sum + flag, 0) : null,
    doubtful: doubtful.items().map((at) => {
      const [smaller, larger] = [doubts.first[at], doubts.second[at]].sort(
        (a, b) => usesOf(a) - usesOf(b) || lengthOf(a) - lengthOf(b),
      );
      return {
        from: stringAt(facet.ids, smaller),
        fromName: stringAt(facet.names, smaller),
        fromUses: usesOf(smaller),
        ...pairWith(larger, doubts.reasons[at]),
      };
    }),
    merged: merged.items().map((at) => {
      const [from, pair] = [stringAt(merges.names, at), pairWith(merges.nodes[at], merges.reasons[at])];
      // An abbreviation is often its journal's id, and could not be told from it.
      const to = kind !== 'author' && foldName(from) === pair.to ? pair.toName : pair.to;
      return { from, fromName: from, fromUses: merges.uses[at], ...pair, to };
    }),
  };
}

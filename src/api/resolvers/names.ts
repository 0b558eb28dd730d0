import { lowerBound } from '../../common/lower-bound.js';
import { identityOf } from '../../corpus/identity/find-nodes.js';
import { orcidOf } from '../../corpus/identity/people/find-authors.js';
import { stringAt } from '../../corpus/columns/strings.js';
import type { Resolvers } from '../generated/types.js';
import type { NodeOfView } from './nodes.js';

function spellings({ facet, node }: NodeOfView) {
  const { merges, reasons } = identityOf(facet);
  const start = lowerBound(merges.nodes, node);
  return Array.from(
    merges.uses.subarray(start, lowerBound(merges.nodes, node + 1, start)),
    (useCount, at) => ({
      name: stringAt(merges.names, start + at),
      useCount,
      reason: reasons[merges.reasons[start + at]],
    }),
  ).sort((a, b) => b.useCount - a.useCount);
}

export const nameResolvers: Resolvers = {
  Author: { spellings, orcid: ({ view, node }) => orcidOf(view.dataset.authors, node) ?? null },
  Concept: { spellings },
  Context: { spellings },
  Funder: { spellings },
  Institution: { spellings },
};

import { derived } from '../common/derived.js';
import { nodeCount, type Dataset, type Facet } from '../corpus/dataset.js';
import { listLength } from '../corpus/columns/lists.js';
import type { Hypergraph } from '../model/embeddings.js';
import type { HypergraphName } from '../model/settings.js';

export const HYPERGRAPHS = ['content', 'context'] as const;
export type { HypergraphName };

export const facetOf = (dataset: Dataset, hypergraph: HypergraphName): Facet =>
  hypergraph === 'content' ? dataset.concepts : dataset.contexts;

/** Whether any paper has a concept that was found in its text. A corpus may be read for them and have none. */
export const hasFoundConcepts = derived(({ concepts, phrases }: Dataset): boolean =>
  Boolean(phrases?.keywordCounts.some((keywords, paper) => listLength(concepts.ofPaper, paper) > keywords)),
);

export function hypergraphOf(dataset: Dataset, hypergraph: HypergraphName): Hypergraph {
  const facet = facetOf(dataset, hypergraph);
  const hasFoundNodes = hypergraph === 'content' && hasFoundConcepts(dataset);
  return { years: dataset.years, edges: facet.ofPaper, nodeCount: nodeCount(facet), hasFoundNodes };
}

/** The measure that is the novelty of a paper's set in this hypergraph. */
export const measureOf = (hypergraph: HypergraphName): Uppercase<HypergraphName> =>
  hypergraph === 'content' ? 'CONTENT' : 'CONTEXT';

import { seededRandom } from '../../src/common/random.js';
import { listsOf } from '../../src/corpus/columns/lists.js';
import { embeddingsOf, rowOf, thetaOf, type HypergraphModel } from '../../src/model/embeddings.js';

export interface TestPaper {
  year: number;
  nodes: number[];
}

export const FIELDS = 4;

/**
 * Synthetic papers from a known θ: node i is wholly in field i mod 4. A paper picks a field and 2 to 4 of
 * its nodes, the lower numbers more often; or, if `isEven`, any two alike.
 */
export function plantedPapers({
  years = 6,
  perYear = 150,
  nodes = 120,
  seed = 1,
  isEven = false,
} = {}): TestPaper[] {
  const random = seededRandom(seed, 'planted');
  const below = (limit: number) => Math.floor(random() * limit);
  return Array.from({ length: years * perYear }, (_, index) => {
    const [field, size] = [below(FIELDS), isEven ? 2 : 2 + below(3)];
    const set = new Set<number>();
    while (set.size < size)
      set.add(field + FIELDS * Math.floor((random() ** (isEven ? 1 : 2) * nodes) / FIELDS));
    return { year: 2000 + Math.floor(index / perYear), nodes: [...set] };
  });
}

export function hypergraphOf(papers: TestPaper[]) {
  const sorted = papers.toSorted((a, b) => a.year - b.year);
  const edges = listsOf(sorted.map(({ nodes }) => nodes));
  const nodeCount = edges.items.reduce((count, node) => Math.max(count, node + 1), 0);
  return { years: Int32Array.from(sorted, ({ year }) => year), edges, nodeCount };
}

/** A node's θ followed by its salience, or null where it is unknown. */
export function parametersOf(model: HypergraphModel, year: number, node: number) {
  const embeddings = embeddingsOf(model, year);
  const row = embeddings ? rowOf(embeddings, node) : -1;
  return embeddings && row >= 0 ? [...thetaOf(embeddings, row), embeddings.salience[row]] : null;
}

export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

import { yearRange, type Dataset } from '../../corpus/dataset.js';
import { listAt } from '../../corpus/columns/lists.js';
import { Leaders } from '../../statistics/leaders.js';
import { earlierPapersOf } from './work-concepts.js';

/** Bounds on the work. A concept with more papers than this says little, and only its latest are looked at. */
const MOST_PAPERS_OF_A_CONCEPT = 5000;
const MOST_CONCEPTS = 60;
const CANDIDATES = 200;

export interface NearPaper {
  paper: number;
  similarity: number;
  shared: number[];
}

/** The papers before `year` whose concepts have the highest cosine with these, each weighted by its rarity. */
export function nearestPapers(
  dataset: Dataset,
  concepts: number[],
  year: number,
  count: number,
): NearPaper[] {
  const earlierCount = yearRange(dataset, year).start;
  const weights = new Map<number, number>();
  const weightOf = (node: number) => {
    if (!weights.has(node)) {
      weights.set(node, Math.log(1 + earlierCount / (1 + earlierPapersOf(dataset, node, year).length)) ** 2);
    }
    return weights.get(node) as number;
  };
  const total = (nodes: number[]) => nodes.reduce((sum, node) => sum + weightOf(node), 0);
  const rarestFirst = concepts.toSorted((a, b) => weightOf(b) - weightOf(a));
  const overlaps = new Map<number, number>();
  for (const node of rarestFirst.slice(0, MOST_CONCEPTS)) {
    const weight = weightOf(node);
    for (const paper of earlierPapersOf(dataset, node, year).subarray(-MOST_PAPERS_OF_A_CONCEPT)) {
      overlaps.set(paper, (overlaps.get(paper) ?? 0) + weight);
    }
  }
  const candidates = new Leaders(CANDIDATES + count);
  for (const [paper, overlap] of overlaps) candidates.offer(paper, overlap);
  const [own, ownTotal] = [new Set(concepts), total(concepts)];
  return candidates
    .items()
    .map((paper) => {
      const theirs = [...listAt(dataset.concepts.ofPaper, paper)];
      const shared = theirs.filter((node) => own.has(node)).sort((a, b) => weightOf(b) - weightOf(a));
      return { paper, shared, similarity: Math.min(1, total(shared) / Math.sqrt(ownTotal * total(theirs))) };
    })
    .sort((a, b) => b.similarity - a.similarity || b.paper - a.paper)
    .slice(0, count);
}

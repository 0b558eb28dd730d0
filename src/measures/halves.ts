import { seededRandom } from '../common/random.js';
import { IntColumn, listAt, ListsBuilder } from '../corpus/columns/lists.js';
import { yearRanges, type Dataset } from '../corpus/dataset.js';
import { readInHalves } from '../corpus/phrases/read-in-halves.js';
import type { Hypergraph } from '../model/embeddings.js';
import { hypergraphOf, type HypergraphName } from './hypergraphs.js';

/** One of two random halves of a corpus, from which a model can learn. */
export interface Half {
  /** The sets of its own papers and of those that are to be scored, as it would have them. */
  hypergraph: Hypergraph;
  /** Its own papers among these, as a hypergraph to fit. */
  ownPapers: (among: { start: number; end: number }) => Hypergraph;
}

interface Dealing {
  seed: number;
  /** No paper from this one on plays a part. It is the first of a year. */
  end: number;
  isScored: (paper: number) => boolean;
  /** Of a year with more texts, a random sample is dealt. */
  mostTextsAYear?: number;
}

const NEITHER = 2;

function dealPapers(dataset: Dataset, { seed, end }: Dealing, mostAYear = Infinity): Uint8Array {
  const random = seededRandom(seed, 'halves');
  const halfOfPaper = new Uint8Array(end);
  for (const year of yearRanges(dataset).filter(({ start }) => start < end)) {
    const piles = 2 * Math.max(1, (year.end - year.start) / mostAYear);
    for (let paper = year.start; paper < year.end; paper++)
      halfOfPaper[paper] = Math.min(NEITHER, piles * random());
  }
  return halfOfPaper;
}

const halfOf = (hypergraph: Hypergraph, isOwn: (paper: number) => boolean): Half => ({
  hypergraph,
  ownPapers({ start, end }) {
    const [years, edges] = [new IntColumn(), new ListsBuilder()];
    for (let paper = start; paper < end; paper++) {
      if (!isOwn(paper)) continue;
      years.push(hypergraph.years[paper]);
      edges.addList(listAt(hypergraph.edges, paper));
    }
    return { ...hypergraph, years: years.finish(), edges: edges.finish() };
  },
});

/**
 * Deals the papers into two halves at random. Which concepts a text has is learned from earlier papers too, and that
 * moves a rank about as much as the model does. So each half reads the texts afresh, by what its own papers say.
 */
export async function halvesOf(dataset: Dataset, name: HypergraphName, dealing: Dealing): Promise<Half[]> {
  const whole = hypergraphOf(dataset, name);
  const phrases = whole.hasFoundNodes ? dataset.phrases : undefined;
  const halfOfPaper = dealPapers(dataset, dealing, phrases && dealing.mostTextsAYear);
  const hypergraphs = phrases
    ? (await readInHalves(dataset, phrases, halfOfPaper, dealing.isScored)).map((edges) => ({
        ...whole,
        years: whole.years.subarray(0, dealing.end),
        edges,
        nodeCount: phrases.nodeOfPhrase.length,
      }))
    : [whole, whole];
  return hypergraphs.map((hypergraph, half) => halfOf(hypergraph, (paper) => halfOfPaper[paper] === half));
}

import { seededRandom, type Random } from '../../common/random.js';
import { nodeCount, paperCount, papersOfNodes, type Dataset } from '../../corpus/dataset.js';
import { listAt, listLength, ListsBuilder, NONE, type Lists } from '../../corpus/columns/lists.js';
import { Bins } from '../../statistics/bins.js';
import { figures } from '../../statistics/figures.js';
import { ratioInterval } from '../../statistics/intervals.js';
import { inRange } from '../arguments.js';
import { selectPapers, type PaperFilter } from '../filters/paper-filter.js';
import type { CorpusView } from '../model/view.js';
import { needs, needsVenue, thinned } from './requirements.js';
import { select } from './sample.js';

const MOST_PAPERS = 200_000;

/** Venues are few among the contexts, so numbering them apart keeps their counts in the processor's cache. */
interface Venues {
  count: number;
  /** `NONE` where there is no venue. */
  ofContext: Int32Array;
  ofPaper: Int32Array;
}

function numberVenues(dataset: Dataset): Venues {
  const ofContext = new Int32Array(nodeCount(dataset.contexts)).fill(NONE);
  let count = 0;
  const ofPaper = dataset.venues.map((context) => {
    if (context === NONE) return NONE;
    if (ofContext[context] === NONE) ofContext[context] = count++;
    return ofContext[context];
  });
  return { count, ofContext, ofPaper };
}

/** For each paper of the corpus, pairs of a venue that it cites and one drawn by chance. None outside `papers`. */
function citedAndDrawn(dataset: Dataset, papers: Int32Array, venues: Venues, random: Random): Lists {
  const { offsets, items } = dataset.contexts.ofPaper;
  const lists = new ListsBuilder();
  for (let paper = 0, next = 0; paper < paperCount(dataset); paper++, lists.endList()) {
    if (paper !== papers[next]) continue;
    next++;
    for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
      if (venues.ofContext[items[at]] === NONE) continue;
      lists.push(venues.ofContext[items[at]]);
      lists.push(Math.floor(random() * venues.count));
    }
  }
  return lists.finish();
}

/**
 * Beside `others.items`: the cosine of that venue's concept frequencies and those of the paper's own venue, over the
 * paper's concepts. It goes concept by concept, so only one column of the venue-by-concept table is ever held.
 */
function similarities(dataset: Dataset, { count, ofPaper }: Venues, { offsets, items }: Lists): Float64Array {
  const { offsets: firstHolders, items: holders } = papersOfNodes(dataset.concepts);
  const frequencies = new Int32Array(count);
  const products = new Float64Array(items.length);
  const otherSquares = new Float64Array(items.length);
  const ownSquares = new Float64Array(ofPaper.length);
  const addConcept = (start: number, end: number) => {
    for (let at = start; at < end; at++)
      if (ofPaper[holders[at]] !== NONE) frequencies[ofPaper[holders[at]]]++;
    for (let at = start; at < end; at++) {
      const paper = holders[at];
      if (ofPaper[paper] === NONE) continue;
      const own = frequencies[ofPaper[paper]];
      ownSquares[paper] += own * own;
      for (let pair = offsets[paper]; pair < offsets[paper + 1]; pair++) {
        const other = frequencies[items[pair]];
        if (other === 0) continue;
        products[pair] += own * other;
        otherSquares[pair] += other * other;
      }
    }
    for (let at = start; at < end; at++)
      if (ofPaper[holders[at]] !== NONE) frequencies[ofPaper[holders[at]]] = 0;
  };
  for (let concept = 0; concept < nodeCount(dataset.concepts); concept++) {
    addConcept(firstHolders[concept], firstHolders[concept + 1]);
  }
  ownSquares.forEach((ownSquare, paper) => {
    for (let pair = offsets[paper]; pair < offsets[paper + 1]; pair++) {
      if (products[pair] > 0) products[pair] /= Math.sqrt(ownSquare * otherSquares[pair]);
    }
  });
  return products;
}

export function citingBySimilarity(
  view: CorpusView,
  question: { filter?: PaperFilter | null; bins: number; seed: number },
) {
  const bins = new Bins(inRange('bins', question.bins, 2, 100), 0, 1);
  const { dataset } = view;
  const cited = dataset.contexts.ofPaper;
  const venues = numberVenues(dataset);
  const citesVenue = (paper: number) =>
    listAt(cited, paper).some((context) => venues.ofContext[context] !== NONE);
  const { papers, sample } = thinned(
    select(view, selectPapers(view, question.filter), [
      needsVenue(view),
      // Over a single concept every cosine is 0 or 1.
      needs((paper) => listLength(dataset.concepts.ofPaper, paper) > 1 && citesVenue(paper), 'TOO_FEW_NODES'),
    ]),
    MOST_PAPERS,
  );
  const others = citedAndDrawn(dataset, papers, venues, seededRandom(question.seed, 'citing by chance'));
  const cosines = similarities(dataset, venues, others);
  const citedCounts = new Int32Array(bins.count);
  const chanceCounts = new Int32Array(bins.count);
  for (let pair = 0; pair < cosines.length; pair += 2) {
    citedCounts[bins.of(cosines[pair])]++;
    chanceCounts[bins.of(cosines[pair + 1])]++;
  }
  const rows = bins.map((bin) => {
    const [citedCount, chanceCount] = [citedCounts[bin], chanceCounts[bin]];
    const { low: ratioLow, high: ratioHigh } = ratioInterval(citedCount, chanceCount);
    return {
      ...bins.edgesOf(bin),
      citedCount,
      chanceCount,
      ...figures({ ratio: citedCount / chanceCount, ratioLow, ratioHigh }),
    };
  });
  const citedCount = papers.reduce((sum, paper) => sum + listLength(cited, paper), 0);
  return { rows, unplacedCount: citedCount - cosines.length / 2, sample };
}

import { completeYearsOf } from '../../corpus/quality/complete-years.js';
import { paperCount, yearRange, type Dataset, type Period } from '../../corpus/dataset.js';
import { listAt, NONE } from '../../corpus/columns/lists.js';
import { quantileOfSorted } from '../../statistics/ranks.js';
import type { PaperRange } from '../paper-range.js';
import { scored, setScore, unscored, unscoredColumns } from '../score.js';
import { bagsOf, nodesIn, placesIn, totalsIn, type Bags } from './pairs/bags.js';
import { NodeSums } from './pairs/node-sums.js';
import { eachYear } from './pairs/each-year.js';
import type { Rival } from './rival.js';

/** `windowYears` is how far cosines look back and reuse looks ahead. Journals cited less than the percentile are left out. */
const PUBLISHED = { windowYears: 3, leastCitedPercentile: 50 };

/** How often the span cites each journal, or 0 where that is below the percentile of those it cites. */
function moreCited(bags: Bags, recent: PaperRange, percentile: number): Float64Array {
  const totals = totalsIn(bags, recent);
  const cut = quantileOfSorted(totals.filter((total) => total > 0).sort(), percentile / 100);
  return totals.map((total) => (total >= cut ? total : 0));
}

/** Marks with a each node that a paper of the span holds with it. */
function markPartners(bags: Bags, a: number, span: PaperRange, marks: Int32Array): void {
  const { offsets, items, papers } = bags;
  for (const at of placesIn(bags, a, span)) {
    for (let other = offsets[papers[at]], end = offsets[papers[at] + 1]; other < end; other++)
      marks[items[other]] = a;
  }
}

/** Gives 1 − cosine of two journals' co-citation rows in a span, for journals that it cites but never together. */
function distancesIn(
  bags: Bags,
  recent: PaperRange,
  cited: Float64Array,
): (a: number) => (b: number) => number {
  const { offsets, items, papers, nodeCount } = bags;
  const row = new NodeSums(nodeCount);
  const fillRow = (node: number) => {
    row.clear();
    for (const at of placesIn(bags, node, recent)) {
      for (let other = offsets[papers[at]], end = offsets[papers[at] + 1]; other < end; other++) {
        if (other !== at) row.add(items[other], 1);
      }
    }
  };
  const squares = new Float64Array(nodeCount);
  const citers: Int32Array[] = [];
  for (let node = 0; node < nodeCount; node++) {
    if (cited[node] === 0) continue;
    fillRow(node);
    for (let at = 0; at < row.size; at++) squares[node] += row.sums[row.nodes[at]] ** 2;
    citers[node] = placesIn(bags, node, recent).map((at) => papers[at]);
  }
  // The row of b is the sum of the papers that cite it, so each paper's overlap with a's row serves many b.
  const overlaps = new Float64Array(recent.end - recent.start);
  const overlapWith = new Int32Array(overlaps.length).fill(NONE);
  return (a) => {
    fillRow(a);
    return (b) => {
      let dot = 0;
      for (const paper of citers[b]) {
        const index = paper - recent.start;
        if (overlapWith[index] !== a) {
          let overlap = 0;
          for (let at = offsets[paper]; at < offsets[paper + 1]; at++) overlap += row.sums[items[at]];
          overlaps[index] = overlap;
          overlapWith[index] = a;
        }
        dot += overlaps[index];
      }
      return dot === 0 ? 1 : 1 - dot / Math.sqrt(squares[a] * squares[b]);
    };
  };
}

/** For each paper of the year, the summed distances of its new pairs: all of them, and those that `later` uses again. */
function sumNewPairs(
  bags: Bags,
  cited: Float64Array,
  spans: Record<'recent' | 'year' | 'later', PaperRange>,
) {
  const { offsets, items, papers, nodeCount } = bags;
  const { recent, year, later } = spans;
  const [all, reused] = [0, 0].map(() => new Float64Array(year.end - year.start));
  const [seenWith, reusedWith, measuredWith] = [0, 0, 0].map(() => new Int32Array(nodeCount).fill(NONE));
  const distances = new Float64Array(nodeCount);
  const distanceFrom = distancesIn(bags, recent, cited);
  for (const a of nodesIn(bags, year).filter((node) => cited[node] > 0)) {
    markPartners(bags, a, { start: 0, end: year.start }, seenWith);
    markPartners(bags, a, later, reusedWith);
    const distanceTo = distanceFrom(a);
    for (const at of placesIn(bags, a, year)) {
      for (let other = offsets[papers[at]]; other < offsets[papers[at] + 1]; other++) {
        const b = items[other];
        // A distance costs as much as b has citers, so each pair is taken from its more cited side.
        const isRarer = cited[b] < cited[a] || (cited[b] === cited[a] && b > a);
        if (cited[b] === 0 || !isRarer || seenWith[b] === a) continue;
        if (measuredWith[b] !== a) distances[b] = distanceTo(b);
        measuredWith[b] = a;
        all[papers[at] - year.start] += distances[b];
        if (reusedWith[b] === a) reused[papers[at] - year.start] += distances[b];
      }
    }
  }
  return { all, reused };
}

const scoreOf = (sum: number, size: number) => (size < 2 ? unscored('NO_PAIRS', size) : scored(sum, size));

export function wangScores(
  dataset: Dataset,
  years: Iterable<Period>,
  { windowYears, leastCitedPercentile } = PUBLISHED,
) {
  const bags = bagsOf(dataset.references);
  const [all, reused] = [0, 0].map(() => unscoredColumns(paperCount(dataset), 'NO_EARLIER_PAPERS'));
  const { lastCompleteYear } = completeYearsOf(dataset);
  for (const papers of years) {
    const recent = yearRange(dataset, papers.year - windowYears, papers.year - 1);
    if (bags.offsets[recent.start] === bags.offsets[recent.end]) continue;
    const later = yearRange(dataset, papers.year + 1, papers.year + windowYears);
    const cited = moreCited(bags, recent, leastCitedPercentile);
    const sums = sumNewPairs(bags, cited, { recent, year: papers, later });
    const isTooRecent = papers.year + windowYears > lastCompleteYear;
    for (let paper = papers.start; paper < papers.end; paper++) {
      const size = listAt(bags, paper).reduce((kept, node) => kept + Math.sign(cited[node]), 0);
      const index = paper - papers.start;
      setScore(all, paper, scoreOf(sums.all[index], size));
      setScore(
        reused,
        paper,
        isTooRecent ? unscored('INCOMPLETE_WINDOW', size) : scoreOf(sums.reused[index], size),
      );
    }
  }
  return { all, reused };
}

/** Wang, Veugelers and Stephan (2017): how many pairs of journals a paper is first to cite, and how distant they are. */
export const wang: Rival = (dataset, _, progress) => {
  const { all, reused } = wangScores(dataset, eachYear(dataset, "Wang's measure", progress));
  const about = (pairs: string) => ({
    variant: `The sum of 1 − cosine over ${pairs}, among the more cited contexts of the years before.`,
    settings: PUBLISHED,
  });
  return {
    WANG: { columns: all, about: about('all new pairs') },
    WANG_REUSED: { columns: reused, about: about('the new pairs that the years after use at least once') },
  };
};

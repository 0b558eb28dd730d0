import { groupPositions, listLength, NONE, type Lists } from '../../corpus/columns/lists.js';
import { paperCount } from '../../corpus/dataset.js';
import { mainTypeOf } from '../../measures/cohorts.js';
import type { Measure } from '../../measures/measure.js';
import type { Grouping } from '../../statistics/group-ranks.js';
import { needs } from '../aggregates/requirements.js';
import { narrow, type Selection } from '../aggregates/sample.js';
import { scoresOf } from '../model/view.js';

/** With fewer clusters, clustered errors are themselves mostly noise. */
export const FEWEST_VENUES = 10;

const COUNTS = { AUTHOR_COUNT: 'authors', CONCEPT_COUNT: 'concepts', CONTEXT_COUNT: 'contexts' } as const;

/** Numbers the keys from 0, in the order in which they appear. */
function groupingBy(papers: Int32Array, keyOf: (paper: number) => number): Grouping {
  const groupOfKey = new Map<number, number>();
  const groups = new Int32Array(papers.length);
  let lastKey = NaN;
  for (let at = 0, group = 0; at < papers.length; at++) {
    const key = keyOf(papers[at]);
    // Years and types come in long runs.
    if (key !== lastKey) group = groupOfKey.get(key) ?? groupOfKey.size;
    if (group === groupOfKey.size) groupOfKey.set(key, group);
    groups[at] = group;
    lastKey = key;
  }
  return { groups, count: groupOfKey.size };
}

/** The year and the main document type. */
export const fixedEffectsOf = ({ view: { dataset }, papers }: Selection): Grouping[] => [
  groupingBy(papers, (paper) => dataset.years[paper]),
  groupingBy(papers, (paper) => mainTypeOf(dataset, paper)),
];

/** A year or type in which all papers are hits, or none, has an infinite effect and says nothing about any slope. */
export function withContrast(selection: Selection, hitFlag: (paper: number) => number): Selection {
  const { papers, view } = selection;
  const outcomes = papers.map(hitFlag);
  const lacksContrast = new Uint8Array(paperCount(view.dataset));
  for (const { groups, count } of fixedEffectsOf(selection)) {
    const [sizes, hits] = [new Int32Array(count), new Int32Array(count)];
    for (let at = 0; at < papers.length; at++) {
      sizes[groups[at]]++;
      hits[groups[at]] += outcomes[at];
    }
    for (let at = 0; at < papers.length; at++) {
      if (hits[groups[at]] === 0 || hits[groups[at]] === sizes[groups[at]]) lacksContrast[papers[at]] = 1;
    }
  }
  if (!lacksContrast.includes(1)) return selection;
  // Without those papers, another year or type may lose its contrast.
  const hasContrast = needs((paper) => lacksContrast[paper] === 0, 'NO_CONTRAST');
  return withContrast(narrow(selection, hasContrast), hitFlag);
}

/** ln(1 + n) of the numbers of authors, concepts and cited contexts, and of each measure's own size. */
export function sizeControlsOf({ view, papers }: Selection, measures: Measure[]) {
  const logs: number[] = [];
  function controlOf(name: string, sizeOf: (paper: number) => number) {
    const values = new Float64Array(papers.length);
    for (let at = 0; at < papers.length; at++) {
      const size = sizeOf(papers[at]);
      values[at] = logs[size] ??= Math.log1p(size);
    }
    return { name, values };
  }
  const counts = Object.entries(COUNTS).map(([name, facet]) => {
    const lists = view.dataset[facet].ofPaper;
    return controlOf(name, (paper) => listLength(lists, paper));
  });
  const ownSizes = measures.map((measure) => {
    const { sizes } = scoresOf(view, measure);
    return controlOf(`${measure}_SIZE`, (paper) => sizes[paper]);
  });
  return [...counts, ...ownSizes];
}

/** The rows of each cluster. A paper without a venue is a cluster of its own, as are all where venues are too few. */
export function clustersOf({ view, papers }: Selection): { clusters: Lists; isByVenue: boolean } {
  const { venues } = view.dataset;
  const own = (paper: number) => NONE - 1 - paper;
  const byVenue = groupingBy(papers, (paper) => (venues[paper] === NONE ? own(paper) : venues[paper]));
  const venueCount = papers.reduce((count, paper) => count - Number(venues[paper] === NONE), byVenue.count);
  const isByVenue = venueCount >= FEWEST_VENUES;
  const { groups, count } = isByVenue ? byVenue : groupingBy(papers, own);
  return { clusters: groupPositions(groups, count), isByVenue };
}

import { storedIndex } from '../common/derived.js';
import { recordOf } from '../common/record-of.js';
import { nodeCount, paperCount, yearRanges, type Dataset } from '../corpus/dataset.js';
import { listLength, NONE } from '../corpus/columns/lists.js';
import { firstModelYear, hasKnownPair, minimumToFit } from '../model/periods.js';
import { KNOWN_FROM, knownAtOfNodes, NEVER } from '../model/vocabulary.js';
import { facetOf, hypergraphOf, HYPERGRAPHS, measureOf, type HypergraphName } from './hypergraphs.js';
import { CORE_MEASURES, type CoreMeasure } from './score.js';

export interface MeasureSupport {
  measure: CoreMeasure;
  /** The share of papers that training will score, under any settings. */
  share: number;
  /** How to mend a gap. Null if most papers will be scored. */
  advice: string | null;
}

const MISSING = {
  content:
    'Needs two or more keywords a paper. Export "Full Record" from Web of Science or "Abstract & keywords" from Scopus, ' +
    'add a class table to patents, or pick another field with --concepts.',
  context:
    'Needs references with their journals. Export "Full Record and Cited References" from Web of Science or "References" from Scopus. ' +
    'Fetch OpenAlex works with --openalex, which looks up what they cite. Add the iCite files to PubMed, or the citation table to patents and APS.',
};
const TOO_FEW_EARLIER =
  `Needs more earlier papers: a paper is scored by the concepts or journals that ${KNOWN_FROM} papers of earlier years hold. ` +
  `${minimumToFit('of them')} Import more of the field, and its earlier years.`;
const NEEDS_HISTORIES =
  "Needs authors, venues and the same authors' earlier papers. Import more years, and more of the field's journals.";

/** What a model of the hypergraph will know. That follows from the papers alone, so it takes no fit. */
function outlookOf(dataset: Dataset, name: HypergraphName) {
  const hypergraph = hypergraphOf(dataset, name);
  const knownAt = knownAtOfNodes(hypergraph);
  return { hypergraph, knownAt, firstYear: firstModelYear(hypergraph, knownAt) };
}

function scoredCounts(dataset: Dataset): Record<CoreMeasure, number> {
  const outlooks = recordOf(HYPERGRAPHS, (name) => outlookOf(dataset, name));
  const { context } = outlooks;
  const { venues } = dataset;
  const { offsets, items: authors } = dataset.authors.ofPaper;
  const counts = recordOf(CORE_MEASURES, () => 0);
  /** The paper after which an author has been in a venue, and that venue is known. */
  const historyAt = new Int32Array(nodeCount(dataset.authors)).fill(NEVER);
  for (const { year, start, end } of yearRanges(dataset)) {
    for (const name of HYPERGRAPHS) {
      const { hypergraph, knownAt, firstYear } = outlooks[name];
      for (let paper = start; year >= firstYear && paper < end; paper++)
        if (hasKnownPair(hypergraph, knownAt, paper, start)) counts[measureOf(name)]++;
    }
    for (let paper = start; paper < end; paper++) {
      const venueKnownAt = venues[paper] === NONE ? NEVER : context.knownAt[venues[paper]];
      let hasHistory = false;
      for (let at = offsets[paper]; at < offsets[paper + 1]; at++) {
        hasHistory ||= historyAt[authors[at]] < start;
        historyAt[authors[at]] = Math.min(historyAt[authors[at]], Math.max(paper, venueKnownAt));
      }
      if (!hasHistory || year < context.firstYear) continue;
      counts.CAREER = ++counts.TEAM;
      if (venueKnownAt < start) counts.EXPEDITION++;
    }
  }
  return counts;
}

/** How many papers each measure will score, told before any model is fitted. */
export const supportedMeasures = storedIndex('support', (dataset: Dataset): MeasureSupport[] => {
  const counts = scoredCounts(dataset);
  const papers = Math.max(1, paperCount(dataset));
  const isMost = (count: number) => count >= papers / 2;
  const adviceFor = (name: HypergraphName) => {
    const sets = facetOf(dataset, name).ofPaper;
    let withPair = 0;
    for (let paper = 0; paper < paperCount(dataset); paper++) if (listLength(sets, paper) > 1) withPair++;
    return isMost(withPair) ? TOO_FEW_EARLIER : MISSING[name];
  };
  return CORE_MEASURES.map((measure) => {
    const share = counts[measure] / papers;
    if (isMost(counts[measure])) return { measure, share, advice: null };
    if (measure === 'CONTENT') return { measure, share, advice: adviceFor('content') };
    // Venues get their θ from the context model, so without that no history can be scored.
    return { measure, share, advice: isMost(counts.CONTEXT) ? NEEDS_HISTORIES : adviceFor('context') };
  });
});

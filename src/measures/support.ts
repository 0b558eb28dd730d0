import { paperCount, type Dataset } from '../corpus/dataset.js';
import { listAt, listLength, NONE } from '../corpus/lists.js';
import { venuesBefore } from './histories.js';
import { CORE_MEASURES, type CoreMeasure } from './score.js';

export interface MeasureSupport {
  measure: CoreMeasure;
  /** The share of papers that have what it needs. Fewer are scored, as the model must also know their nodes. */
  share: number;
  /** How to mend a gap. Null if most papers are supported. */
  advice: string | null;
}

const NEEDS_REFERENCES =
  'Needs references with their journals. Export "Full Record and Cited References" from Web of Science or "References" from Scopus. ' +
  'Fetch OpenAlex works with --openalex, which looks up what they cite. Add the iCite files to PubMed, or the citation table to patents and APS.';
const NEEDS_CONCEPTS =
  'Needs two or more keywords a paper. Export "Full Record" from Web of Science or "Abstract & keywords" from Scopus, ' +
  'add a class table to patents, or pick another field with --concepts.';
const NEEDS_HISTORIES =
  "Needs authors, venues and the same authors' earlier papers. Import more years, and more of the field's journals.";

/** Which measures the data can support, before any model is fitted. */
export function supportedMeasures(dataset: Dataset): MeasureSupport[] {
  const { concepts, contexts, authors, years, venues } = dataset;
  const shareWith = (has: (paper: number) => boolean) =>
    years.reduce((sum, _, paper) => sum + Number(has(paper)), 0) / Math.max(1, paperCount(dataset));
  const hasHistory = (paper: number) =>
    listAt(authors.ofPaper, paper).some((author) => venuesBefore(dataset, author, years[paper]).length > 0);

  const context = shareWith((paper) => listLength(contexts.ofPaper, paper) > 1);
  // Venues get their θ from the context model, so without references no history can be scored.
  const withHistory = (has: (paper: number) => boolean): [number, string] => [
    context > 0 ? shareWith(has) : 0,
    context < 0.5 ? NEEDS_REFERENCES : NEEDS_HISTORIES,
  ];
  const history = withHistory(hasHistory);
  const support: Record<CoreMeasure, [share: number, advice: string]> = {
    CONTENT: [shareWith((paper) => listLength(concepts.ofPaper, paper) > 1), NEEDS_CONCEPTS],
    CONTEXT: [context, NEEDS_REFERENCES],
    CAREER: history,
    TEAM: history,
    EXPEDITION: withHistory((paper) => venues[paper] !== NONE && hasHistory(paper)),
  };
  return CORE_MEASURES.map((measure) => {
    const [share, advice] = support[measure];
    return { measure, share, advice: share < 0.5 ? advice : null };
  });
}

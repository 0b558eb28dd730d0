import { coverageOf, type FieldCoverage } from '../corpus/coverage.js';
import { nodeCount, paperCount, type Dataset, type Facet } from '../corpus/dataset.js';
import type { Intake, Skipped } from '../corpus/intake.js';
import type { JoinedPapers } from '../corpus/join.js';
import { listLength, NONE } from '../corpus/lists.js';
import type { MergeCounts } from '../corpus/merge.js';
import type { SettledCorpus } from '../corpus/settle.js';
import { stringAt } from '../corpus/strings.js';
import type { FileSummary } from '../formats/read-paths.js';
import { supportedMeasures, type MeasureSupport } from '../measures/support.js';
import { highest } from '../statistics/leaders.js';
import type { InputsRead } from './read-inputs.js';

export type Outcome = 'DRY_RUN' | 'UNTRAINED' | 'SERVED' | 'AWAITS_TRAINING';

const SHOWN = 8;

interface Frequent {
  name: string;
  paperCount: number;
}

interface Unmatched {
  table: string;
  count: number;
  /** The first few. */
  ids: string[];
}

/** `records`, `skipped`, `notes` and `unmatched` are of this import. The rest is of the whole corpus after it. */
export interface ImportReport {
  corpus: string;
  outcome: Outcome;
  files: FileSummary[];
  records: MergeCounts & { skipped: number };
  skipped: Skipped[];
  notes: Record<string, number>;
  /** Rows that name a work which is not in the corpus. They are kept, and join it if it arrives later. */
  unmatched: Unmatched[];
  /** The `from` of each alias that names nothing in the corpus. */
  idleAliases: string[];
  doisNotFound: string[];
  paperCount: number;
  /** Records that are one paper with a record from another source. */
  mergedAcrossSources: number;
  years: { from: number; to: number } | null;
  isSynthetic: boolean;
  nodeCounts: Record<'authors' | 'concepts' | 'contexts', number>;
  ambiguousAuthors: number;
  references: { count: number; withContext: number };
  choices: Record<string, string>;
  coverage: FieldCoverage[];
  topConcepts: Frequent[];
  topContexts: Frequent[];
  measures: MeasureSupport[];
}

function mostFrequent(facet: Facet): Frequent[] {
  const counts = new Int32Array(nodeCount(facet));
  for (const node of facet.ofPaper.items) counts[node]++;
  const top = highest(counts, SHOWN).filter((node) => counts[node] > 0);
  return top.map((node) => ({ name: stringAt(facet.names, node), paperCount: counts[node] }));
}

function unmatchedParts({ sources, strayParts }: JoinedPapers): Unmatched[] {
  const ofTable = new Map<number, Unmatched>();
  for (const row of strayParts) {
    // A part with a venue is there to place a cited work, which need not be in the corpus.
    if (sources.batch[row] !== sources.batchCount - 1 || sources.venue[row] !== NONE) continue;
    const table = ofTable.get(sources.source[row]) ?? {
      table: stringAt(sources.pool, sources.source[row]),
      count: 0,
      ids: [],
    };
    if (table.count++ < SHOWN) table.ids.push(stringAt(sources.pool, sources.id[row]));
    ofTable.set(sources.source[row], table);
  }
  return [...ofTable.values()];
}

function countReferences(papers: JoinedPapers, dataset: Dataset): ImportReport['references'] {
  let count = 0;
  for (let paper = 0; paper < papers.count; paper++) papers.forEachReference(paper, () => count++);
  return { count, withContext: dataset.references.items.length };
}

export function importReport(
  corpus: string,
  { papers, dataset, counts, idleAliases }: SettledCorpus,
  intake: Intake,
  { files, doisNotFound }: InputsRead,
): Omit<ImportReport, 'outcome'> {
  const skipped = [...intake.skips.values()];
  const { years, authors, concepts, contexts } = dataset;
  return {
    corpus,
    files,
    records: { ...counts, skipped: skipped.reduce((sum, { count }) => sum + count, 0) },
    skipped,
    notes: Object.fromEntries(intake.tallies),
    unmatched: unmatchedParts(papers),
    idleAliases: idleAliases.map(({ from }) => from),
    doisNotFound,
    paperCount: paperCount(dataset),
    mergedAcrossSources: years.reduce((sum, _, paper) => sum + listLength(papers.copies, paper) - 1, 0),
    years: years.length > 0 ? { from: years[0], to: years[years.length - 1] } : null,
    isSynthetic: dataset.isSynthetic,
    nodeCounts: { authors: nodeCount(authors), concepts: nodeCount(concepts), contexts: nodeCount(contexts) },
    ambiguousAuthors: authors.isAmbiguous.reduce((sum, flag) => sum + flag, 0),
    references: countReferences(papers, dataset),
    choices: dataset.choices,
    coverage: coverageOf(dataset),
    topConcepts: mostFrequent(concepts),
    topContexts: mostFrequent(contexts),
    measures: supportedMeasures(dataset),
  };
}

import { misdatedPapers } from '../corpus/quality/complete-years.js';
import { coverageOf, type FieldCoverage } from '../corpus/quality/coverage.js';
import { nodeCount, paperCount, papersOfNodes, type Dataset, type Facet } from '../corpus/dataset.js';
import type { Skipped } from '../corpus/records/intake.js';
import { indexes, listLength } from '../corpus/columns/lists.js';
import { stringAt } from '../corpus/columns/strings.js';
import type { FileSummary } from '../formats/read-paths.js';
import { strayPapers } from '../measures/strays.js';
import { supportedMeasures, type MeasureSupport } from '../measures/support.js';
import { highest } from '../statistics/leaders.js';
import type { Part } from '../store/corpus-state.js';
import type { MergeCounts } from '../tables/copies.js';
import type { Unmatched } from '../tables/parts.js';
import { importWarnings } from '../corpus/quality/import-warnings.js';
import type { SettledCorpus } from './settle-corpus.js';

export type ImportOutcome = 'DRY_RUN' | 'UNTRAINED' | 'SERVED' | 'AWAITS_TRAINING';

const SHOWN = 8;

interface Frequent {
  name: string;
  paperCount: number;
}

/** Papers that deserve a look. */
interface Noted {
  count: number;
  /** The first few. */
  papers: { id: string; year: number }[];
}

/** `records`, `skipped`, `notes` and `unmatched` are of this import. The rest is of the whole corpus after it. */
export interface ImportReport {
  corpus: string;
  outcome: ImportOutcome;
  /** The parts of the corpus that were damaged. Its papers have been made again, and a damaged model withdrawn. */
  repaired: Part[];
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
  /** `linked` counts those that cite a paper of the corpus. */
  references: { count: number; withContext: number; linked: number };
  /** Papers whose year lies apart from all the others'. */
  misdated: Noted;
  /** Papers with almost no tie to the rest, by citations or shared references. */
  strays: Noted;
  /** What looks wrong in the data, in sentences. */
  warnings: string[];
  choices: Record<string, string>;
  coverage: FieldCoverage[];
  topConcepts: Frequent[];
  topContexts: Frequent[];
  measures: MeasureSupport[];
}

function mostFrequent(facet: Facet): Frequent[] {
  const holders = papersOfNodes(facet);
  const counts = indexes(nodeCount(facet)).map((node) => listLength(holders, node));
  const top = highest(counts, SHOWN).filter((node) => counts[node] > 0);
  return top.map((node) => ({ name: stringAt(facet.names, node), paperCount: counts[node] }));
}

const noted = ({ ids, years }: Dataset, papers: number[]): Noted => ({
  count: papers.length,
  papers: papers.slice(0, SHOWN).map((paper) => ({ id: stringAt(ids, paper), year: years[paper] })),
});

function countReferences({ merged, dataset }: SettledCorpus): ImportReport['references'] {
  const cited = dataset.citedWorks.items;
  let linked = 0;
  for (let at = 0; at < cited.length; at++) if (cited[at] >= 0) linked++;
  const count = merged.years.reduce((sum, { referenceCount }) => sum + referenceCount, 0);
  return { count, withContext: dataset.references.items.length, linked };
}

export function importReport(
  corpus: string,
  settled: SettledCorpus,
): Omit<ImportReport, 'outcome' | 'repaired'> {
  const { dataset, counts, idleAliases, intake, unmatched, mergedAcrossSources } = settled;
  const { files, doisNotFound } = settled.inputs;
  const skipped = [...intake.skips.values()];
  const { years, authors, concepts, contexts } = dataset;
  return {
    corpus,
    files,
    records: { ...counts, skipped: skipped.reduce((sum, { count }) => sum + count, 0) },
    skipped,
    notes: Object.fromEntries(intake.tallies),
    unmatched,
    idleAliases: idleAliases.map(({ from }) => from),
    doisNotFound,
    paperCount: paperCount(dataset),
    mergedAcrossSources,
    years: years.length > 0 ? { from: years[0], to: years[years.length - 1] } : null,
    isSynthetic: dataset.isSynthetic,
    nodeCounts: { authors: nodeCount(authors), concepts: nodeCount(concepts), contexts: nodeCount(contexts) },
    ambiguousAuthors: authors.isAmbiguous.reduce((sum, flag) => sum + flag, 0),
    references: countReferences(settled),
    misdated: noted(dataset, misdatedPapers(dataset)),
    strays: noted(dataset, strayPapers(dataset)),
    warnings: importWarnings(dataset),
    choices: dataset.choices,
    coverage: coverageOf(dataset),
    topConcepts: mostFrequent(concepts),
    topContexts: mostFrequent(contexts),
    measures: supportedMeasures(dataset),
  };
}

// The way from records to papers. Each step makes tables that the next ones read.
import type { Progress } from '../common/progress.js';
import type { GivenPapers } from '../corpus/given-papers.js';
import { Intake } from '../corpus/records/intake.js';
import type { NameRule, PaperRecord } from '../corpus/records/record.js';
import type { Shelf } from '../corpus/columns/shelf.js';
import { settleCopies, type MergeCounts } from './copies.js';
import { Dictionary } from './dictionary.js';
import { countUnchanged, summariseYears, type YearSummary } from './first-change.js';
import { layOutPapers } from './given-papers.js';
import { findLocators } from './links.js';
import { MACROS } from './macros.js';
import { mergePapers } from './merged-papers.js';
import { attachParts, unmatchedRows, type Unmatched } from './parts.js';
import { openRecords, type RecordFile } from './record-files.js';
import type { Tables } from './tables.js';
import { wholeRecords } from './whole-records.js';

/** All that a corpus has been given, from which everything else can be made again. */
export interface Ledger {
  files: RecordFile[];
  /** The number of imports so far. */
  batchCount: number;
  rules: NameRule[];
  /** How the files were read, such as which field gave the concepts. */
  choices: Record<string, string>;
}

/** What one import has made of a ledger. The next starts from it. */
export interface Merged {
  given: GivenPapers;
  years: (YearSummary & { referenceCount: number })[];
  /** The path of the saved `Dictionary`. */
  dictionary: string;
}

export interface MergeReport {
  counts: MergeCounts;
  unmatched: Unmatched[];
  /** Records that are one paper with a record from another source. */
  mergedAcrossSources: number;
  /** How many papers, from the first on, were kept as the last import left them. */
  unchangedCount: number;
  /** The files that still hold a record which no later import gave again. */
  neededFiles: RecordFile[];
  /** Stored papers with concepts, of a source that this import brings too, which it leaves in place. */
  keptWithConcepts: () => Promise<number>;
}

async function findPapers(tables: Tables, files: RecordFile[], batch: number, intake: Intake) {
  await tables.run(MACROS);
  await openRecords(tables, files);
  const counts = await settleCopies(tables, batch, intake);
  await attachParts(tables);
  await findLocators(tables);
  return counts;
}

/** A file all of whose rows were given again, or replaced, would only make each later import slower. */
async function neededFiles(tables: Tables, files: RecordFile[]): Promise<RecordFile[]> {
  const ranges = files.map(({ start, end }) => `(${start}, ${end})`).join(', ');
  if (files.length < 2) return files;
  const outdated = await tables.rows<{ start: number }>(`
    SELECT first::DOUBLE AS start FROM (
      SELECT row FROM repeats WHERE isForgettable
      UNION ALL SELECT row FROM records ANTI JOIN parts USING (row) WHERE kind IN ('part', 'citations')
    ) ASOF JOIN (VALUES ${ranges}) AS files (first, next) ON row >= first GROUP BY first, next HAVING count(*) = next - first`);
  return files.filter((file) => !outdated.some(({ start }) => start === file.start));
}

/** Merges the ledger's records, whose last import is the one that `intake` read. Earlier years that it leaves alone are kept. */
export async function mergeRecords(
  tables: Tables,
  { files, batchCount }: Ledger,
  { intake, earlier, shelf }: { intake: Intake; earlier: Merged | null; shelf: Shelf },
  progress: Progress,
): Promise<{ merged: Merged; report: MergeReport }> {
  const batch = batchCount - 1;
  progress('Merging records', 0, 1);
  const counts = await findPapers(tables, files, batch, intake);
  const summaries = await summariseYears(tables);
  const end = summaries.reduce((sum, { paperCount }) => sum + paperCount, 0);
  const start = earlier ? await countUnchanged(tables, summaries, earlier, batch) : 0;
  await mergePapers(tables, start, end);
  const dictionary = await Dictionary.open(tables, earlier?.dictionary, start);
  const { given, referenceCounts } = await layOutPapers(
    { tables, dictionary, start, end },
    { summaries, earlier: start > 0 ? earlier?.given : undefined, shelf },
    progress,
  );
  let first = 0;
  const years = summaries.map((summary, at) => {
    const [from, to] = [first - start, (first += summary.paperCount) - start];
    const referenceCount =
      from < 0 && earlier
        ? earlier.years[at].referenceCount
        : referenceCounts.subarray(from, to).reduce((sum, count) => sum + count, 0);
    return { ...summary, referenceCount };
  });
  return {
    merged: { given, years, dictionary: await dictionary.save() },
    report: {
      counts,
      unmatched: await unmatchedRows(tables, batch),
      mergedAcrossSources: await tables.count(
        '(SELECT DISTINCT work, source FROM copies WHERE isUsed) AS own SEMI JOIN (FROM copies WHERE rank = 1) AS best ON own.work = best.work AND own.source <> best.source',
      ),
      unchangedCount: start,
      neededFiles: await neededFiles(tables, files),
      keptWithConcepts: () =>
        tables.count(`records SEMI JOIN members USING (row) WHERE batch < ${batch} AND len(concepts) > 0
          AND source IN (SELECT source FROM heads WHERE batch = ${batch})`),
    },
  };
}

/** Every paper of these files as one whole record, in order. `intake` is given if it has just read them. */
export async function* mergedRecords(
  tables: Tables,
  files: RecordFile[],
  intake?: Intake,
): AsyncGenerator<PaperRecord[]> {
  await findPapers(tables, files, intake ? 0 : -1, intake ?? new Intake());
  const paperCount = await tables.count('members WHERE rank = 1');
  await mergePapers(tables, 0, paperCount);
  yield* wholeRecords(tables, paperCount);
}

import { DraftScorer } from '../analyses/drafts/scorer.js';
import { newestYear } from '../analyses/drafts/years.js';
import { UserError } from '../common/errors.js';
import type { Skipped } from '../corpus/records/intake.js';
import type { PaperRecord, Reference } from '../corpus/records/record.js';
import type { CorpusView } from '../measures/corpus-view.js';
import { CORE_MEASURES } from '../measures/score.js';
import { BundleReader } from '../store/bundles.js';
import type { Database } from '../store/database.js';
import { mergedRecords } from '../tables/merge-records.js';
import { placesOf } from '../tables/places.js';
import { requireModel, storedLedger } from './corpora.js';
import { columnsOf } from './export/cells.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './export/provenance.js';
import { measureCells, PAPER_HEAD } from './export/scores.js';
import type { ColumnTypes, Row } from './export/table.js';
import { outsideWork } from './outside-work.js';
import type { Reader } from './read-inputs.js';
import { readIntoLedger } from './settle-corpus.js';
import { withLocalFiles } from './stored-records.js';
import { withTables } from './with-tables.js';

export interface OutsideScores {
  columns: ColumnTypes;
  rows: Row[];
  skipped: Skipped[];
  doisNotFound: string[];
}

/** The papers that `read` gives, with their copies and parts merged as an import would merge them. */
const readPapers = (read: Reader, choices: Record<string, string>) =>
  withTables(async (tables) => {
    const { ledger, intake, inputs } = await readIntoLedger(tables, read, {
      files: [],
      batchCount: 0,
      rules: [],
      choices,
    });
    const records: PaperRecord[] = [];
    for await (const some of mergedRecords(tables, ledger.files, intake)) records.push(...some);
    return { records, skipped: [...intake.skips.values()], ...inputs };
  });

/** What the corpus's side tables say of the works that these papers cite by id alone. */
async function storedPlaces(
  database: Database,
  corpus: string,
  records: PaperRecord[],
): Promise<Map<string, Reference>> {
  const ledger = await storedLedger(database, corpus);
  const withParts = ledger.files.filter(({ hasParts }) => hasParts);
  const keys = new Set(
    records.flatMap(({ references = [] }) =>
      references.flatMap(({ id, context }) => (id && !context ? id : [])),
    ),
  );
  if (withParts.length === 0 || keys.size === 0) return new Map();
  const { files } = await withLocalFiles(new BundleReader(database, corpus), { ...ledger, files: withParts });
  return withTables((tables) => placesOf(tables, files, [...keys]));
}

/** Scores papers against a corpus without joining it. Their names and references are looked up among the corpus's own. */
export async function scoreOutsidePapers(
  database: Database,
  view: CorpusView,
  read: Reader,
): Promise<OutsideScores> {
  const { dataset } = view;
  const provenance = provenanceCells(view, requireModel(view));
  const { records, skipped, doisNotFound, forgetDownloads } = await readPapers(read, dataset.choices);
  if (records.length === 0)
    throw new UserError(
      'No paper was found to score. `surprisal import --dry-run` shows how the input is read.',
    );
  const places = await storedPlaces(database, view.name, records);

  const measures = CORE_MEASURES.map((name) => ({ name, ...measureCells(name) }));
  const scorers = new Map<number, DraftScorer>();
  const rows = records.map((record) => {
    const { id, doi = null, year, title = null } = record;
    const modelYear = Math.min(year, newestYear(view));
    const scorer = scorers.get(modelYear) ?? new DraftScorer(view, modelYear);
    scorers.set(modelYear, scorer);
    const scores = scorer.score(outsideWork(dataset, record, modelYear, places));
    const row: Row = { id, doi, year, title, modelYear, cohortYear: scorer.cohortYear };
    for (const { name, fill } of measures) fill(row, scores[name], scorer.rank(name, scores[name]));
    return Object.assign(row, provenance);
  });
  await forgetDownloads();
  const columns: ColumnTypes = {
    ...PAPER_HEAD,
    modelYear: 'INT32',
    cohortYear: 'INT32',
    ...columnsOf(measures),
    ...PROVENANCE_COLUMNS,
  };
  return { columns, rows, skipped, doisNotFound };
}

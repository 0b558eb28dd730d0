import { DraftScorer } from '../analyses/drafts/scorer.js';
import { newestYear } from '../analyses/drafts/years.js';
import { findNode } from '../analyses/search.js';
import type { CorpusView } from '../analyses/view.js';
import { UserError } from '../common/errors.js';
import { findPapers, papersOfNodes, type Dataset } from '../corpus/dataset.js';
import { Intake, type Skipped } from '../corpus/intake.js';
import { listAt, NONE } from '../corpus/lists.js';
import { settleCorpus } from '../corpus/settle.js';
import { PAPER, type Sources } from '../corpus/sources.js';
import { indexOfString, stringAt } from '../corpus/strings.js';
import { CORE_MEASURES } from '../measures/score.js';
import { workOf, type Work } from '../measures/scorer.js';
import { requireModel } from './corpora.js';
import { PROVENANCE_COLUMNS, provenanceCells } from './export/provenance.js';
import { columnsOf, measureCells, PAPER_HEAD, paperHead } from './export/scores.js';
import type { Columns, Row } from './export/table.js';
import type { Reader } from './import.js';

export interface OutsideScores {
  columns: Columns;
  rows: Row[];
  skipped: Skipped[];
  doisNotFound: string[];
}

/** The papers of `merged` that the intake has just read, in order. */
function papersRead(intake: Intake, merged: Dataset): number[] {
  const { kind, batch, batchCount, id, pool } = intake.allRows();
  const rows = [...kind.keys()].filter((row) => kind[row] === PAPER && batch[row] === batchCount - 1);
  return [...new Set(rows.flatMap((row) => findPapers(merged, stringAt(pool, id[row]))))].sort(
    (a, b) => a - b,
  );
}

/** The new papers can give an author an id or a fuller name. They are then found through a paper of the corpus. */
function servedAuthor(merged: Dataset, served: Dataset, author: number): number {
  for (const paper of listAt(papersOfNodes(merged.authors), author)) {
    const [inCorpus] = findPapers(served, stringAt(merged.ids, paper)) as (number | undefined)[];
    if (inCorpus === undefined) continue;
    const [now, before] = [listAt(merged.authors.ofPaper, paper), listAt(served.authors.ofPaper, inCorpus)];
    if (now.length === before.length) return before[now.indexOf(author)];
  }
  return NONE;
}

/** A paper of `merged` in terms of the served corpus's nodes. */
function servedWork(merged: Dataset, served: Dataset, paper: number, year: number): Work {
  const translate = (facet: 'concepts' | 'contexts' | 'authors') => (node: number) => {
    if (node === NONE) return NONE;
    const sameId = indexOfString(served[facet].ids, stringAt(merged[facet].ids, node));
    if (sameId !== NONE) return sameId;
    return facet === 'authors'
      ? servedAuthor(merged, served, node)
      : findNode(served, served[facet], stringAt(merged[facet].names, node));
  };
  const { concepts, contexts, authors, venue } = workOf(merged, paper);
  return {
    year,
    concepts: Array.from(concepts, translate('concepts')),
    contexts: Array.from(contexts, translate('contexts')),
    authors: [...new Set(Array.from(authors, translate('authors')))],
    venue: translate('contexts')(venue),
  };
}

/**
 * Scores papers against a corpus without joining it. Their names and references are resolved in memory together
 * with the corpus's own, exactly as an import would resolve them.
 */
export async function scoreOutsidePapers(
  view: CorpusView,
  sources: Sources | null,
  read: Reader,
): Promise<OutsideScores> {
  const provenance = provenanceCells(view, requireModel(view));
  const intake = new Intake(sources);
  const { doisNotFound, forgetDownloads } = await read(intake);
  const { dataset: merged, counts } = settleCorpus(intake);
  if (counts.read === 0)
    throw new UserError(
      'No paper was found to score. `surprisal import --dry-run` shows how the input is read.',
    );

  const measures = CORE_MEASURES.map((name) => ({ name, ...measureCells(name) }));
  const scorers = new Map<number, DraftScorer>();
  const rows = papersRead(intake, merged).map((paper) => {
    const modelYear = Math.min(merged.years[paper], newestYear(view));
    const scorer = scorers.get(modelYear) ?? new DraftScorer(view, modelYear);
    scorers.set(modelYear, scorer);
    const scores = scorer.score(servedWork(merged, view.dataset, paper, modelYear));
    const row: Row = { ...paperHead(merged, paper), modelYear, cohortYear: scorer.cohortYear };
    for (const { name, fill } of measures) fill(row, scores[name], scorer.rank(name, scores[name]));
    return Object.assign(row, provenance);
  });
  await forgetDownloads();
  const columns: Columns = {
    ...PAPER_HEAD,
    modelYear: 'INT32',
    cohortYear: 'INT32',
    ...columnsOf(measures),
    ...PROVENANCE_COLUMNS,
  };
  return { columns, rows, skipped: [...intake.skips.values()], doisNotFound };
}

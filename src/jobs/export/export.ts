import { selectPapers, type PaperFilter } from '../../analyses/filters/paper-filter.js';
import type { CorpusView, Provenance } from '../../analyses/model/view.js';
import { UserError } from '../../common/errors.js';
import { counted } from '../../common/format.js';
import { DEFAULT_WINDOW_YEARS } from '../../measures/outcomes/outcome.js';
import type { Database } from '../../store/database.js';
import { requireModel, servedView, storedLedger } from '../corpora.js';
import { aliasTable } from './alias-table.js';
import { authorshipTable } from './authorship-table.js';
import { conceptTable } from './concept-table.js';
import { embeddingTable } from './embedding-table.js';
import { networkFormatOf, writeNetwork, type NetworkRequest } from './networks/write-network.js';

import { scoreTable } from './scores.js';
import { formatOf, writeTable, type Table } from './table.js';

export const EXPORT_KINDS = [
  'scores',
  'authorships',
  'concepts',
  'embeddings',
  'graph',
  'papers',
  'aliases',
] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];

export interface ExportRequest extends NetworkRequest {
  corpus: string;
  kind: ExportKind;
  /** For scores, authorships, concepts and graphs. */
  filter?: PaperFilter;
  /** For scores: the years of citations that outcomes count. */
  window?: number;
  /** For embeddings. */
  year?: number;
}

export interface ExportReport {
  corpus: string;
  /** Null for an untrained corpus, and for papers and aliases, which are of the newest import and of no model. */
  model: Provenance | null;
  notes: string[];
}

export function exportFormatOf(request: ExportRequest): string {
  const format = (request.kind === 'graph' ? networkFormatOf : formatOf)(request);
  if (request.kind !== 'aliases' || format === 'csv') return format;
  throw new UserError('Export aliases as CSV, which import --aliases reads.');
}

async function exportImported(database: Database, request: ExportRequest): Promise<ExportReport> {
  const { corpus, kind } = request;
  const ledger = await storedLedger(database, corpus);
  const { rules } = ledger;
  if (kind === 'aliases') await writeTable(aliasTable(rules), request, { corpus });
  else {
    // No other export needs DuckDB.
    const { withPaperTable } = await import('./paper-table.js');
    await withPaperTable(database, corpus, ledger, (table) => writeTable(table, request, { corpus }));
  }
  const note = `The corpus also has ${counted(rules.length, 'alias rule')}. Export them as "aliases", and give them to import --aliases.`;
  return { corpus, model: null, notes: kind === 'papers' && rules.length > 0 ? [note] : [] };
}

function servedTable(view: CorpusView, papers: Int32Array, { kind, window, year }: ExportRequest): Table {
  if (kind === 'authorships') return authorshipTable(view.dataset, papers);
  if (kind === 'concepts') return conceptTable(view.dataset, papers);
  if (kind === 'embeddings') return embeddingTable(view, requireModel(view), year);
  return scoreTable(view, requireModel(view), papers, window ?? DEFAULT_WINDOW_YEARS);
}

/** Exports what the API serves. */
export async function exportView(view: CorpusView, request: ExportRequest): Promise<ExportReport> {
  const { name: corpus } = view;
  const model = view.model?.provenance ?? null;
  const papers = selectPapers(view, request.filter);
  const notes = papers.length === 0 ? ['No paper meets every condition, so the export is empty.'] : [];
  if (request.kind === 'graph') notes.push(...(await writeNetwork(view, papers, request)));
  else
    await writeTable(servedTable(view, papers, request), request, {
      corpus,
      model,
      rivals: view.model?.rivals,
    });
  if (view.pendingPaperCount !== null)
    notes.push('A later import is not in this export, as it has not been trained yet.');
  return { corpus, model, notes };
}

export async function exportCorpus(database: Database, request: ExportRequest): Promise<ExportReport> {
  exportFormatOf(request);
  if (request.kind === 'papers' || request.kind === 'aliases') return exportImported(database, request);
  return exportView(await servedView(database, request.corpus), request);
}

import type { Provenance } from '../../analyses/view.js';
import { UserError } from '../../common/errors.js';
import { counted } from '../../common/format.js';
import type { Database } from '../../store/database.js';
import { noSuchCorpus, requireModel, servedView, storedSources } from '../corpora.js';
import { embeddingTable } from './embeddings.js';
import { aliasTable, paperTable } from './papers.js';
import { scoreTable } from './scores.js';
import { formatOf, writeTable, type Destination } from './table.js';

export const EXPORT_KINDS = ['scores', 'embeddings', 'papers', 'aliases'] as const;

export interface ExportRequest extends Destination {
  corpus: string;
  kind: (typeof EXPORT_KINDS)[number];
  /** For embeddings. */
  year?: number;
}

export interface ExportReport {
  corpus: string;
  /** Null for papers and aliases, which are of the newest import and of no model. */
  model: Provenance | null;
  notes: string[];
}

export async function exportCorpus(database: Database, request: ExportRequest): Promise<ExportReport> {
  const { corpus, kind } = request;
  if (kind === 'aliases' && formatOf(request) !== 'csv')
    throw new UserError('Export aliases as CSV, which import --aliases reads.');
  if (kind === 'papers' || kind === 'aliases') {
    const sources = await storedSources(database, corpus);
    if (!sources) throw await noSuchCorpus(database, corpus);
    await writeTable((kind === 'papers' ? paperTable : aliasTable)(sources), request, { corpus });
    const note = `The corpus also has ${counted(sources.rules.length, 'alias rule')}. Export them as "aliases", and give them to import --aliases.`;
    return { corpus, model: null, notes: kind === 'papers' && sources.rules.length > 0 ? [note] : [] };
  }
  const view = await servedView(database, corpus);
  const model = requireModel(view);
  const table = kind === 'scores' ? scoreTable(view, model) : embeddingTable(view, model, request.year);
  await writeTable(table, request, { corpus, model: model.provenance, rivals: model.rivals });
  const notes =
    view.pendingPaperCount === null
      ? []
      : ['A later import is not in this export, as it has not been trained yet.'];
  return { corpus, model: model.provenance, notes };
}

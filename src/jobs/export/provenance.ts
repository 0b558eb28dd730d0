import type { CorpusView, Model } from '../../analyses/model/view.js';
import type { ColumnTypes, Row } from './table.js';

/** On every row, so that no copy or excerpt of a table loses track of the model behind it. */
export const PROVENANCE_COLUMNS: ColumnTypes = {
  corpus: 'STRING',
  synthetic: 'BOOLEAN',
  modelId: 'STRING',
  method: 'STRING',
  seed: 'INT32',
  dimensions: 'INT32',
  release: 'STRING',
};

export function provenanceCells({ name, dataset }: CorpusView, { provenance }: Model): Row {
  const { id, method, preset, seed, dimensions, release } = provenance;
  return {
    corpus: name,
    synthetic: dataset.isSynthetic,
    modelId: id,
    method: preset ? `${method}/${preset}` : method,
    seed,
    dimensions,
    release,
  };
}

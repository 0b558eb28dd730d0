import type { Dataset } from '../../corpus/dataset.js';
import { listAt } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import type { Row, Table } from './table.js';

/** One row for each concept of each paper, with the ids that the API uses. */
export function conceptTable({ ids, concepts, isSynthetic }: Dataset, papers: Int32Array): Table {
  function* rows(): Generator<Row> {
    for (const paper of papers) {
      for (const concept of listAt(concepts.ofPaper, paper)) {
        yield {
          paperId: stringAt(ids, paper),
          conceptId: stringAt(concepts.ids, concept),
          name: stringAt(concepts.names, concept),
          synthetic: isSynthetic,
        };
      }
    }
  }
  return {
    columns: { paperId: 'STRING', conceptId: 'STRING', name: 'STRING', synthetic: 'BOOLEAN' },
    rows: rows(),
  };
}

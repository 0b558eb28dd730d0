import { institutionsOfAuthorship } from '../../analyses/careers/affiliations.js';
import { IDENTIFIED_BY, type Dataset } from '../../corpus/dataset.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { joined } from './paper-cells.js';
import type { Row, Table } from './table.js';

/** One row for each author of each paper, with the ids that the API uses. */
export function authorshipTable(dataset: Dataset, papers: Int32Array): Table {
  const { authors, institutions } = dataset;
  const { offsets, items } = authors.ofPaper;
  function* rows(): Generator<Row> {
    for (const paper of papers) {
      for (let authorship = offsets[paper]; authorship < offsets[paper + 1]; authorship++) {
        const author = items[authorship];
        const places = institutionsOfAuthorship(dataset, authorship);
        yield {
          paperId: stringAt(dataset.ids, paper),
          position: authorship - offsets[paper] + 1,
          authorId: stringAt(authors.ids, author),
          name: stringAt(authors.names, author),
          identifiedBy: IDENTIFIED_BY[authors.identifiedBy[author]],
          isAmbiguous: authors.isAmbiguous[author] === 1,
          institutionIds: joined(institutions.ids, places),
          institutions: joined(institutions.names, places),
          synthetic: dataset.isSynthetic,
        };
      }
    }
  }
  return {
    columns: {
      paperId: 'STRING',
      position: 'INT32',
      authorId: 'STRING',
      name: 'STRING',
      identifiedBy: 'STRING',
      isAmbiguous: 'BOOLEAN',
      institutionIds: 'STRING',
      institutions: 'STRING',
      synthetic: 'BOOLEAN',
    },
    rows: rows(),
  };
}

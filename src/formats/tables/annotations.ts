import type { Cell, Columns } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import type { Reading } from '../reading.js';
import { parseCount, splitList } from '../values.js';
import { headersOf } from './field-columns.js';

// Small tables that add to papers imported from elsewhere.

const LABEL_HEADERS = ['label', 'labels', 'tag', 'tags'];
const idHeaders = (reading: Reading): string[] => [...headersOf('id', reading), 'paper', 'ut', 'eid'];

const namesPapers = (columns: Columns, reading: Reading): boolean =>
  columns.hasAny(...idHeaders(reading), ...headersOf('doi', reading), ...headersOf('pmid', reading));

/** A row's id, or failing that its DOI or PMID. */
function paperId(columns: Columns, reading: Reading): Cell {
  const id = columns.id(...idHeaders(reading));
  const doi = columns.cell(...headersOf('doi', reading));
  const pmid = columns.id(...headersOf('pmid', reading));
  return (row) => id(row) || doi(row) || pmid(row).replace(/^(?=\d)/, 'pmid:');
}

const NO_ID = 'no id: each row must name its paper by id, DOI or PMID';

export const labelTable: TableFormat = {
  name: 'Table of labels',
  recognises: (columns, reading) => namesPapers(columns, reading) && columns.hasAny(...LABEL_HEADERS),
  reader(columns, reading) {
    const [id, label] = [paperId(columns, reading), columns.verbatim(...LABEL_HEADERS)];
    return {
      row: (row) =>
        id(row)
          ? reading.sink.part({ source: 'labels', id: id(row), labels: splitList(label(row), /[;|]/) })
          : reading.skip(NO_ID),
    };
  },
};

export const removalTable: TableFormat = {
  name: 'Table of papers to remove',
  recognises: namesPapers,
  reader(columns, reading) {
    const id = paperId(columns, reading);
    return { row: (row) => (id(row) ? reading.sink.deletion(id(row)) : reading.skip(NO_ID)) };
  },
};

export const citationCountTable: TableFormat = {
  name: 'Table of citation counts',
  recognises: (columns, reading) =>
    namesPapers(columns, reading) && columns.hasAny(...headersOf('citationCount', reading)),
  reader(columns, reading) {
    const [id, count] = [paperId(columns, reading), columns.cell(...headersOf('citationCount', reading))];
    return {
      row(row) {
        const citationCount = parseCount(count(row));
        if (!id(row)) reading.skip(NO_ID);
        else if (citationCount === undefined) reading.skip('the citation count is not a whole number');
        else reading.sink.part({ source: 'citation-counts', id: id(row), citationCount });
      },
    };
  },
};

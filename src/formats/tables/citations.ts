import type { Cell } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import { yearIn } from '../values.js';
import { runsOf } from './runs.js';

interface Layout {
  name: string;
  /** Names the table in the corpus. */
  table: string;
  citing: string[];
  cited: string[];
  citedDate?: string;
  /** What turns a bare number into an id. */
  prefix?: string;
}

const LAYOUTS: Layout[] = [
  {
    name: 'PatentsView citations',
    table: 'patentsview/citations',
    citing: ['patent_id'],
    cited: ['citation_patent_id'],
    citedDate: 'citation_date',
  },
  {
    name: 'iCite citations',
    table: 'icite/citations',
    citing: ['citing', 'citing_pmid'],
    cited: ['referenced', 'cited_pmid'],
    prefix: 'pmid:',
  },
  {
    name: 'Table of citations',
    table: 'citations',
    citing: ['citing_doi', 'citing_id', 'citing'],
    cited: ['cited_doi', 'cited_id', 'cited'],
  },
];

/** Tables with a row for each citation. APS's is the last kind. */
export const citationTables = LAYOUTS.map(
  ({ name, table, citing, cited, citedDate, prefix = '' }): TableFormat => ({
    name,
    recognises: (columns) => columns.hasAny(...citing) && columns.hasAny(...cited),
    reader(columns, reading) {
      const withPrefix = (cell: Cell): Cell =>
        prefix ? (row) => cell(row).replace(/^(?=\d+$)/, prefix) : cell;
      const citedId = withPrefix(columns.id(...cited));
      const date = citedDate ? columns.cell(citedDate) : undefined;
      const runs = runsOf(withPrefix(columns.id(...citing)), reading, (id, rows) => {
        const references = rows.map((row) => ({ id: citedId(row), year: date && yearIn(date(row)) }));
        reading.sink.citations(table, id, references);
      });
      return {
        row: (row) =>
          citedId(row) ? runs.row(row) : reading.skip('no cited id: each row must name the cited work'),
        end: () => runs.end?.(),
      };
    },
  }),
);

import { basename } from 'node:path';
import type { TableFormat } from '../input/table.js';
import { named, splitList, yearIn } from '../values.js';

const COUNT_HEADERS = ['citation_count', 'Total Citations'];

/** NIH's citation counts and references. Its journals also place cited papers that are not in the corpus. */
export const iciteMetadata: TableFormat = {
  name: 'iCite metadata',
  recognises: (columns, { path }) =>
    columns.hasAny('pmid') &&
    columns.hasAny(...COUNT_HEADERS) &&
    (columns.hasAny('relative_citation_ratio', 'RCR', 'nih_percentile', 'is_research_article') ||
      /icite/i.test(basename(path))),
  reader(columns, reading) {
    const pmid = columns.id('pmid');
    const [year, journal, references] = ['year', 'journal', 'references'].map((name) => columns.cell(name));
    const count = columns.cell(...COUNT_HEADERS);
    return {
      row(row) {
        if (!/^\d+$/.test(pmid(row))) return reading.skip('no PMID: the pmid column takes a number');
        reading.sink.part({
          source: 'icite/metadata',
          id: `pmid:${pmid(row)}`,
          citationCount: reading.citationCount(count(row)),
          year: yearIn(year(row)),
          venue: journal(row) ? named(journal(row)) : undefined,
          references: splitList(references(row), /\D+/).map((cited) => ({ id: `pmid:${cited}` })),
        });
      },
    };
  },
};

import type { Columns } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import { tagCells } from '../wos/table.js';
import { taggedRecordReader } from './record.js';

/** What bibliometrix calls the columns that Web of Science has no tag for, or another. */
const OTHER_HEADERS = {
  DB: ['DB'],
  UT: ['UT', 'id_oa'],
  PM: ['PM', 'PMID', 'PubMed ID'],
  BP: ['BP', 'Page start', 'PP'],
  AU_ID: ['AU_ID', 'Author(s) ID'],
};

const hasTags = (columns: Columns): boolean => columns.hasAll('PY', 'TI') && columns.hasAny('AU', 'SO');

/** A data frame that bibliometrix made from any database, as R or a spreadsheet saved it. */
export const bibliometrixTable: TableFormat = {
  name: 'bibliometrix table',
  // Web of Science's own tables begin with PT.
  recognises: (columns) => hasTags(columns) && (columns.hasAny('DB', 'SR') || !columns.hasAny('PT')),
  literalQuotes: true,
  reader(columns, reading) {
    const readRecord = taggedRecordReader('bibliometrix', reading);
    const fieldsOf = tagCells(columns, OTHER_HEADERS);
    // Without a DB column, an id such as "MEDLINE:1" is of one of Web of Science's other collections.
    const isWos = (id: string): boolean => /^[A-Z]+:/.test(id);
    return {
      row(row) {
        const field = fieldsOf(row);
        readRecord((tag) => field(tag) || (tag === 'DB' && isWos(field('UT')) ? 'WOS' : ''));
      },
    };
  },
};

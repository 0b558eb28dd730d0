import type { TableFormat } from '../input/table.js';
import { splitList } from '../values.js';
import { wosRecordReader } from './record.js';

/** The tags that are read, each with its header in the Excel export. */
const HEADERS = {
  UT: 'UT (Unique WOS ID)',
  PY: 'Publication Year',
  EA: 'Early Access Date',
  TI: 'Article Title',
  AB: 'Abstract',
  SE: 'Book Series Title',
  CT: 'Conference Title',
  VL: 'Volume',
  BP: 'Start Page',
  AR: 'Article Number',
  OI: 'ORCIDs',
  RI: 'Researcher Ids',
  DI: 'DOI',
  PM: 'Pubmed Id',
  TC: 'Times Cited, WoS Core',
  SO: 'Source Title',
  J9: 'Journal Abbreviation',
  JI: 'Journal ISO Abbreviation',
  DT: 'Document Type',
  AU: 'Authors',
  AF: 'Author Full Names',
  DE: 'Author Keywords',
  ID: 'Keywords Plus',
  WC: 'WoS Categories',
  SC: 'Research Areas',
  CR: 'Cited References',
  FU: 'Funding Orgs',
  C1: 'Addresses',
  C3: 'Affiliations',
};

const FULL_ID_LENGTH = 'WOS:000000000000000'.length;

/** A spreadsheet that saves an export again puts quotes around some cells. Those around a title may be its own. */
function unquoted(cell: string, tag: string): string {
  if (!cell.startsWith('"') || !cell.endsWith('"') || (tag === 'TI' && !cell.includes('""'))) return cell;
  const pieces = cell.slice(1, -1).split('""');
  return pieces.some((piece) => piece.includes('"')) ? cell : pieces.join('"');
}

export const wosTable: TableFormat = {
  name: 'Web of Science table',
  literalQuotes: true,
  recognises: (columns) =>
    columns.hasAny(HEADERS.UT) || (columns.hasAny('UT', 'PT') && columns.hasAny('PY', 'SO', 'TI')),
  reader(columns, reading) {
    const readRecord = wosRecordReader(reading);
    const cells = new Map(Object.entries(HEADERS).map(([tag, header]) => [tag, columns.cell(tag, header)]));
    let previousId = '';
    let lastId = '';
    return {
      row(row) {
        const field = (tag: string): string => unquoted(cells.get(tag)?.(row) ?? '', tag);
        [previousId, lastId] = [lastId, field('UT')];
        readRecord(field, splitList(field('CR'), '; '));
      },
      end() {
        // The id is often the last column, where a cut leaves the row with all its cells.
        const isCut = previousId.length === FULL_ID_LENGTH && /^(W|WO|WOS|WOS:\w{0,14})$/.test(lastId);
        if (isCut) throw reading.cutShort(`its last id, ${lastId}, is incomplete`);
      },
    };
  },
};

import type { Columns } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import { type TagValues, wosRecordReader } from './record.js';
import { splitReferences } from './reference.js';

/** The tags that are read, each with its headers in the Excel export over the years. */
export const HEADERS = {
  UT: ['UT (Unique WOS ID)', 'UT (Unique ID)', 'Accession Number (UT)'],
  PY: 'Publication Year',
  EA: 'Early Access Date',
  EY: [],
  TI: ['Article Title', 'Document Title', 'Title'],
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
  TC: ['Times Cited, WoS Core', 'Times Cited', 'Z9', 'Times Cited, All Databases'],
  SO: 'Source Title',
  J9: 'Journal Abbreviation',
  JI: 'Journal ISO Abbreviation',
  DT: 'Document Type',
  AU: 'Authors',
  AF: 'Author Full Names',
  DE: 'Author Keywords',
  ID: 'Keywords Plus',
  WC: ['WoS Categories', 'Web of Science Categories'],
  SC: 'Research Areas',
  CR: 'Cited References',
  FU: ['Funding Orgs', 'Funding Agency and Grant Number'],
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

/** Those that a data frame may have turned into decimals. */
const NUMBERS = new Set(['PM', 'VL', 'BP', 'AR']);

/** Finds the column of each tag. `otherHeaders` replaces the headers of some, and adds more. */
export function tagCells(
  columns: Columns,
  otherHeaders: Record<string, string[]> = {},
): (row: string[]) => TagValues {
  const headers = Object.entries(HEADERS).map(([tag, names]): [string, string[]] => [
    tag,
    [tag, ...[names].flat()],
  ]);
  columns.ignore('PT');
  const cells = new Map(Object.entries(columns.cells({ ...Object.fromEntries(headers), ...otherHeaders })));
  return (row) => (tag) => {
    const text = unquoted(cells.get(tag)?.(row) ?? '', tag);
    return NUMBERS.has(tag) ? text.replace(/\.0$/, '') : text;
  };
}

export const wosTable: TableFormat = {
  name: 'Web of Science table',
  literalQuotes: true,
  recognises: (columns) =>
    columns.hasAny(...HEADERS.UT) || (columns.hasAny('UT', 'PT') && columns.hasAny('PY', 'SO', 'TI')),
  reader(columns, reading) {
    const readRecord = wosRecordReader(reading);
    const fieldsOf = tagCells(columns);
    let previousId = '';
    let lastId = '';
    return {
      row(row) {
        const field = fieldsOf(row);
        [previousId, lastId] = [lastId, field('UT')];
        readRecord(field, splitReferences(field('CR')));
      },
      end() {
        // The id is often the last column, where a cut leaves the row with all its cells.
        const isCut = previousId.length === FULL_ID_LENGTH && /^(W|WO|WOS|WOS:\w{0,14})$/.test(lastId);
        if (isCut) throw reading.cutShort(`its last id, ${lastId}, is incomplete`);
      },
    };
  },
};

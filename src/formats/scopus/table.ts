import type { AuthorName } from '../../corpus/records/record.js';
import { plainAbstract } from '../abstract.js';
import type { Columns } from '../input/columns.js';
import type { TableFormat } from '../input/table.js';
import {
  distinct,
  institutionsIn,
  named,
  parseCount,
  splitList,
  withInstitutions,
  yearIn,
} from '../values.js';
import { eidIn, scopusAuthors, scopusConceptFields, scopusFunders, scopusReferences } from './fields.js';

/** Each field's headers over the years, and in the Chinese interface. */
const HEADERS = {
  eid: ['EID'],
  link: ['Link', '链接'],
  doi: ['DOI'],
  pmid: ['PubMed ID'],
  title: ['Title', 'Titles', 'Document title', '文献标题', '标题'],
  abstract: ['Abstract', '摘要'],
  year: ['Year', '年份'],
  type: ['Document Type', '文献类型'],
  citedBy: ['Cited by', 'Citation count', '施引文献'],
  names: ['Authors', 'Author(s)', '作者'],
  fullNames: ['Author full names'],
  ids: ['Author(s) ID', 'Author Ids', '作者 ID'],
  source: ['Source title', '来源出版物名称'],
  abbreviation: ['Abbreviated Source Title', '来源出版物名称缩写'],
  conference: ['Conference name', '会议名称'],
  volume: ['Volume', '卷'],
  page: ['Page start', '起始页码'],
  articleNumber: ['Art. No.', '论文编号'],
  cited: ['References', '参考文献'],
  funding: ['Funding Details', '出资详情'],
  addresses: ['Affiliations', '归属机构'],
  authorAddresses: ['Authors with affiliations', '带归属机构的作者'],
};
const AUTHOR_KEYWORDS = ['Author Keywords', '作者关键字'];
const INDEX_KEYWORDS = ['Index Keywords', 'Indexed Keywords', '索引关键字'];
const CONCEPT_COLUMNS = {
  keywords: [AUTHOR_KEYWORDS, INDEX_KEYWORDS],
  'author-keywords': [AUTHOR_KEYWORDS],
  'index-keywords': [INDEX_KEYWORDS],
};
const EID = /^2-s2\.0-\d+$/;

export const scopusTable: TableFormat = {
  name: 'Scopus table',
  recognises: (columns) =>
    columns.hasAny(...HEADERS.year) &&
    (columns.hasAny('Author(s) ID') ||
      (columns.hasAny(...HEADERS.source) && columns.hasAny('EID', 'Art. No.', ...INDEX_KEYWORDS))),
  reader(columns, reading) {
    const conceptCells = scopusConceptFields(reading).flatMap((field) =>
      CONCEPT_COLUMNS[field].map((names) => columns.cell(...names)),
    );
    const cell = columns.cells(HEADERS);
    const blankCount = columns.hasAny(...HEADERS.citedBy) ? 0 : undefined;

    return {
      align: fundingAligner(columns),
      row(row) {
        const venue = cell.source(row) || cell.abbreviation(row);
        const institutions = institutionsIn(splitList(cell.addresses(row)));
        const authors = scopusAuthors(cell.fullNames(row) || cell.names(row), cell.ids(row), reading);
        reading.paper({
          source: 'scopus',
          id: cell.eid(row) || eidIn(cell.link(row)) || cell.doi(row),
          year: yearIn(cell.year(row)),
          title: cell.title(row) || undefined,
          abstract: plainAbstract(cell.abstract(row)),
          doi: cell.doi(row) || undefined,
          pmid: parseCount(cell.pmid(row))?.toString(),
          citationCount: cell.citedBy(row) ? reading.citationCount(cell.citedBy(row)) : blankCount,
          venue: venue
            ? {
                name: venue,
                abbreviations: distinct([cell.abbreviation(row)]),
                conference: cell.conference(row) || undefined,
              }
            : undefined,
          volume: cell.volume(row) || undefined,
          page: cell.page(row) || cell.articleNumber(row) || undefined,
          documentTypes: distinct([cell.type(row)]),
          authors: withAddresses(authors, splitList(cell.authorAddresses(row)), institutions),
          concepts: conceptCells.flatMap((keywords) => splitList(keywords(row))).map(named),
          references: scopusReferences(cell.cited(row), reading),
          funders: scopusFunders(cell.funding(row)),
          institutions,
        });
      },
    };
  },
};

/** There is an entry for each author, in which that author's addresses run on without a mark. */
function withAddresses(authors: AuthorName[], entries: string[], institutions: string[]): AuthorName[] {
  if (entries.length !== authors.length) return authors;
  return authors.map((author, at) => {
    const parts = new Set(splitList(entries[at], ','));
    return withInstitutions(
      author,
      institutions.filter((name) => parts.has(name)),
    );
  });
}

/** Older exports have as many "Funding Text" columns as they need, so files joined under one header are askew. */
function fundingAligner(columns: Columns): ((cells: string[]) => string[]) | undefined {
  const eid = columns.indexOf('EID');
  const afterFunding = columns.names.findLastIndex((name) => /^funding/i.test(name)) + 1;
  if (afterFunding === 0 || eid < afterFunding) return undefined;
  return (cells) => {
    const found = cells.findLastIndex((cell) => EID.test(cell));
    if (found < 0 || found === eid) return cells;
    const resumesAt = afterFunding + found - eid;
    return Array.from(
      columns.names,
      (_, at) => (at < afterFunding ? cells[at] : cells[resumesAt + at - afterFunding]) ?? '',
    );
  };
}

import { stringify } from 'csv-stringify/sync';
import { strToU8, zipSync } from 'fflate';
import type { PlainPaper } from './corpus.js';

export type Files = Record<string, string | Uint8Array>;
type Row = (string | number)[];

export const each = (papers: PlainPaper[], write: (paper: PlainPaper) => string) =>
  papers.map(write).join('');
export const names = ({ authors }: PlainPaper) => authors.map(({ family, given }) => `${family}, ${given}`);
export const doi = ({ number }: PlainPaper) => `10.5555/${number}`;
const escaped = (text: string | number) => String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tsv = (rows: Row[]) => stringify(rows, { delimiter: '\t', quoted_string: true });
const citationRows = (papers: PlainPaper[], id: (paper: PlainPaper) => string | number) =>
  papers.flatMap((paper) => paper.cites.map((cited) => [id(paper), id(cited)]));

export function workbook(sheets: Record<string, Row[]>) {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const cell = (value: string | number, column: number, row: number) =>
    `<c r="${String.fromCharCode(65 + column)}${row}"` +
    (typeof value === 'number'
      ? `><v>${value}</v></c>`
      : ` t="inlineStr"><is><t>${escaped(value)}</t></is></c>`);
  const sheetNames = Object.keys(sheets);
  const files: Record<string, string> = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${office}"><sheets>${sheetNames.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheetNames.map((_, at) => `<Relationship Id="r${at}" Type="${office}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    const xml = rows.map(
      (row, index) =>
        `<row r="${index + 1}">${row.map((value, column) => cell(value, column, index + 1)).join('')}</row>`,
    );
    files[`xl/worksheets/${at}.xml`] =
      `<worksheet ${main}><sheetData>${xml.join('')}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

export const tableRows = (papers: PlainPaper[]): Row[] => [
  ['id', 'year', 'title', 'journal', 'authors', 'keywords', 'cited journals', 'citations'],
  ...papers.map((paper) => [
    paper.number,
    paper.year,
    paper.title,
    paper.journal,
    names(paper).join('; '),
    paper.concepts.join('; '),
    paper.cites.map(({ journal }) => journal).join('; '),
    paper.citations,
  ]),
];

export const ownRecord = (paper: PlainPaper) => ({
  source: 'synthetic',
  id: String(paper.number),
  year: paper.year,
  title: paper.title,
  citationCount: paper.citations,
  venue: { name: paper.journal },
  authors: names(paper).map((name) => ({ name })),
  concepts: paper.concepts.map((name) => ({ name })),
  references: paper.cites.map(({ number }) => ({ id: String(number) })),
});

export const wosFields = (paper: PlainPaper) => ({
  PT: ['J'],
  AF: names(paper),
  TI: [paper.title],
  SO: [paper.journal],
  DE: [paper.concepts.join('; ')],
  CR: paper.cites.map((cited) => `Roe R, ${cited.year}, ${cited.journal}, V1, P2, DOI ${doi(cited)}`),
  TC: [paper.citations],
  PY: [paper.year],
  UT: [`WOS:00000000${paper.number}`],
});

const scopus = (cite: (cited: PlainPaper) => string) => (papers: PlainPaper[]) => ({
  'scopus.csv': stringify([
    [
      'Author full names',
      'Author(s) ID',
      'Title',
      'Year',
      'Source title',
      'Cited by',
      'Author Keywords',
      'References',
      'EID',
    ],
    ...papers.map((paper) => [
      names(paper).join('; '),
      paper.authors.map(({ number }) => number).join('; '),
      paper.title,
      paper.year,
      paper.journal,
      paper.citations || '',
      paper.concepts.join('; '),
      paper.cites.map(cite).join('; '),
      `2-s2.0-${paper.number}`,
    ]),
  ]),
});

export const openAlexWork = (paper: PlainPaper) => ({
  id: `https://openalex.org/W${paper.number}`,
  doi: `https://doi.org/${doi(paper)}`,
  title: paper.title,
  publication_year: paper.year,
  cited_by_count: paper.citations,
  primary_location: {
    source: { id: `https://openalex.org/S${paper.journal.split(' ')[1]}`, display_name: paper.journal },
  },
  authorships: paper.authors.map(({ family, given, number }) => ({
    author: { id: `https://openalex.org/A${number}`, display_name: `${family}, ${given}` },
  })),
  keywords: paper.concepts.map((name) => ({ display_name: name })),
  referenced_works: paper.cites.map(({ number }) => `https://openalex.org/W${number}`),
});

const pubmedArticle = (paper: PlainPaper) =>
  `<PubmedArticle><MedlineCitation><PMID Version="1">${paper.number}</PMID><Article><Journal><JournalIssue>
<PubDate><Year>${paper.year}</Year></PubDate></JournalIssue><Title>${paper.journal}</Title></Journal>
<ArticleTitle>${paper.title}</ArticleTitle><AuthorList>
${paper.authors.map(({ family, given }) => `<Author><LastName>${family}</LastName><ForeName>${given}</ForeName></Author>`).join('')}
</AuthorList></Article><MeshHeadingList>
${paper.concepts.map((name) => `<MeshHeading><DescriptorName>${name}</DescriptorName></MeshHeading>`).join('')}
</MeshHeadingList></MedlineCitation><PubmedData><ReferenceList>
${paper.cites.map(({ number }) => `<Reference><ArticleIdList><ArticleId IdType="pubmed">${number}</ArticleId></ArticleIdList></Reference>`).join('')}
</ReferenceList></PubmedData></PubmedArticle>\n`;

const medlineRecord = (paper: PlainPaper) =>
  [
    `PMID- ${paper.number}`,
    `DP  - ${paper.year} Jan`,
    `TI  - ${paper.title}`,
    ...names(paper).map((name) => `FAU - ${name}`),
    `JT  - ${paper.journal}`,
    ...paper.concepts.map((name) => `MH  - ${name}`),
    `SO  - ${paper.journal}. ${paper.year}.\n\n`,
  ].join('\n');

const apsArticle = (paper: PlainPaper) => ({
  id: doi(paper),
  date: `${paper.year}-01-02`,
  title: { value: paper.title },
  journal: { id: paper.journal },
  authors: paper.authors.map(({ family, given }) => ({ surname: family, firstname: given })),
  classificationSchemes: { pacs: paper.concepts.map((id) => ({ id })) },
});

const patents = (classHeader: Row) => (papers: PlainPaper[]) => ({
  'g_patent.tsv': tsv([
    ['patent_id', 'patent_date', 'patent_title'],
    ...papers.map(({ number, year, title }) => [number, `${year}-01-02`, title]),
  ]),
  'classes.tsv': tsv([
    ['patent_id', ...classHeader],
    ...papers.flatMap(({ number, journal, concepts }) =>
      concepts.map((name, at) => [number, at, journal, `${name}/`]),
    ),
  ]),
  'inventors.tsv': tsv([
    [
      'patent_id',
      'inventor_sequence',
      'inventor_id',
      'disambig_inventor_name_first',
      'disambig_inventor_name_last',
    ],
    ...papers.flatMap((paper) =>
      paper.authors.map(({ number, given, family }, at) => [paper.number, at, number, given, family]),
    ),
  ]),
  'citations.tsv': tsv([
    ['patent_id', 'citation_patent_id'],
    ...citationRows(papers, ({ number }) => number),
  ]),
});

/** For each format, the files that hold these papers. The first holds the papers themselves. */
export const WRITERS: Record<string, (papers: PlainPaper[]) => Files> = {
  'JSON Lines': (papers) => ({
    'papers.jsonl': each(papers, (paper) => `${JSON.stringify(ownRecord(paper))}\n`),
  }),
  'Web of Science plain text': (papers) => {
    const record = (paper: PlainPaper) =>
      Object.entries(wosFields(paper)).map(([tag, values]) => `${tag} ${values.join('\n   ')}\n`);
    return {
      'savedrecs.txt': `FN Synthetic\nVR 1.0\n${each(papers, (paper) => `${record(paper).join('')}ER\n\n`)}EF`,
    };
  },
  'Web of Science tab-delimited': (papers) => {
    const row = (paper: PlainPaper) => Object.values(wosFields(paper)).map((values) => values.join('; '));
    return {
      'savedrecs.tsv': `${Object.keys(wosFields(papers[0])).join('\t')}\r\n${each(papers, (paper) => `${row(paper).join('\t')}\r\n`)}`,
    };
  },
  'Scopus, old references': scopus(
    ({ year, journal }) => `Roe, R., Doe, J., Cats, dogs (${year}) ${journal}, 1 (2), pp. 3-4`,
  ),
  'Scopus, new references': scopus(
    ({ year, journal }) => `Roe R.; Doe J., Cats, dogs, ${journal}, 1, 2, pp. 3-4, (${year})`,
  ),
  OpenAlex: (papers) => ({ 'works.json': JSON.stringify(papers.map(openAlexWork)) }),
  'PubMed XML': (papers) => ({
    'pubmed.xml': `<?xml version="1.0"?>\n<PubmedArticleSet>\n${each(papers, pubmedArticle)}</PubmedArticleSet>\n`,
    'icite_metadata.csv': stringify([
      ['pmid', 'citation_count'],
      ...papers.map(({ number, citations }) => [number, citations]),
    ]),
  }),
  'MEDLINE text': (papers) => ({
    'pubmed.nbib': each(papers, medlineRecord),
    'open_citation_collection.csv': stringify([
      ['citing', 'referenced'],
      ...citationRows(papers, ({ number }) => number),
    ]),
  }),
  APS: (papers) => ({
    'articles.json': JSON.stringify(papers.map(apsArticle), null, 1),
    'citations.csv': stringify([['citing_doi', 'cited_doi'], ...citationRows(papers, doi)]),
  }),
  'PatentsView, CPC': patents(['cpc_sequence', 'cpc_subclass', 'cpc_group']),
  'PatentsView, USPC': patents(['uspc_sequence', 'uspc_mainclass_id', 'uspc_subclass_id']),
  CSV: (papers) => ({ 'papers.csv': stringify(tableRows(papers)) }),
  xlsx: (papers) => ({ 'papers.xlsx': workbook({ Papers: tableRows(papers) }) }),
};

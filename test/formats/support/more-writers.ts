import { stringify } from 'csv-stringify/sync';
import { parquetWriteBuffer } from 'hyparquet-writer';
import type { PlainPaper } from './corpus.js';
import { doi, each, type Files, names, openAlexWork, wosFields } from './writers.js';

const wosId = ({ number }: PlainPaper) => `WOS:${String(number).padStart(15, '0')}`;
const lensId = ({ number }: PlainPaper) =>
  String(number)
    .padStart(15, '0')
    .replace(/(\d{3})(?=\d)/g, '$1-');
const link = ({ number }: PlainPaper) =>
  `https://www.scopus.com/inward/record.uri?eid=2-s2.0-${number}&partnerID=40`;
const scopusCited = ({ cites }: PlainPaper) =>
  cites.map(({ year, journal }) => `Roe R., Cats, dogs, ${journal}, 1, 2, pp. 3-4, (${year})`).join('; ');
const jsonLines = (papers: PlainPaper[], record: (paper: PlainPaper) => object) =>
  each(papers, (paper) => `${JSON.stringify(record(paper))}\n`);
const table = (papers: PlainPaper[], row: (paper: PlainPaper) => object) =>
  stringify(papers.map(row), { header: true });

const ris = (more: (paper: PlainPaper) => string[]) => (papers: PlainPaper[]) => ({
  'export.ris': each(papers, (paper) =>
    [
      'TY  - JOUR',
      ...names(paper).map((name) => `AU  - ${name}`),
      `TI  - ${paper.title}`,
      `T2  - ${paper.journal}`,
      `PY  - ${paper.year}`,
      ...paper.concepts.map((name) => `KW  - ${name}`),
      ...more(paper),
      'ER  -\n\n',
    ].join('\n'),
  ),
});

const bibtex = (more: (paper: PlainPaper) => Record<string, string | number>) => (papers: PlainPaper[]) => ({
  'export.bib': each(papers, (paper) => {
    const title = paper.title.replace('é', "{\\'e}");
    const fields = {
      author: names(paper).join(' and '),
      title,
      journal: paper.journal,
      year: paper.year,
      ...more(paper),
    };
    return `@article{Van Doe${paper.number},\n${Object.entries(fields)
      .map(([name, value]) => `${name} = {${value}},\n`)
      .join('')}}\n\n`;
  }),
});

type Schema = NonNullable<Parameters<typeof parquetWriteBuffer>[0]['schema']>;
const text = (name: string): Schema => [
  { name, type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'OPTIONAL' },
];
const integer = (name: string): Schema => [{ name, type: 'INT32', repetition_type: 'OPTIONAL' }];
const struct = (name: string, ...fields: Schema[]): Schema => [
  { name, num_children: fields.length, repetition_type: 'OPTIONAL' },
  ...fields.flat(),
];
const listOf = (name: string, element: Schema): Schema => [
  { name, num_children: 1, converted_type: 'LIST', repetition_type: 'OPTIONAL' },
  { name: 'list', num_children: 1, repetition_type: 'REPEATED' },
  ...element,
];

function openAlexParquet(papers: PlainPaper[]): Files {
  const entity = (name: string) => struct(name, text('id'), text('display_name'));
  const columns = [
    ...['id', 'doi', 'title'].map(text),
    ...['publication_year', 'cited_by_count'].map(integer),
    struct('primary_location', entity('source')),
    listOf('authorships', struct('element', entity('author'))),
    listOf('keywords', struct('element', text('display_name'))),
    listOf('referenced_works', text('element')),
  ];
  const works: Record<string, unknown>[] = papers.map(openAlexWork);
  const columnData = columns.map(([{ name }]) => ({ name, data: works.map((work) => work[name]) }));
  const schema = [{ name: 'root', num_children: columns.length }, ...columns.flat()];
  return {
    'part_0000.parquet': new Uint8Array(parquetWriteBuffer({ columnData, schema, rowGroupSize: 2000 })),
  };
}

/** The formats of reference managers, of R and pandas, and of the smaller databases. */
export const MORE_WRITERS: Record<string, (papers: PlainPaper[]) => Files> = {
  'RIS, Web of Science': ris((paper) => [
    `AN  - ${wosId(paper)}`,
    `N1  - Times Cited in Web of Science Core Collection:  ${paper.citations}\nTotal Times Cited:  99`,
    `CR  - ${wosFields(paper).CR.join('\n')}`,
  ]),
  'RIS, Scopus': ris((paper) => [
    `UR  - ${link(paper)}`,
    `N1  - References: ${scopusCited(paper)}`,
    `N1  - Export Date: 01 January 2024; Cited By: ${paper.citations}`,
  ]),
  'BibTeX, Web of Science': bibtex((paper) => ({
    Keywords: paper.concepts.join(';\n   '),
    'Cited-References': wosFields(paper)
      .CR.map((line) => `${line}.`)
      .join('\n   '),
    'Times-Cited': paper.citations,
    'Unique-ID': wosId(paper),
  })),
  'BibTeX, Scopus': bibtex((paper) => ({
    url: link(paper),
    author_keywords: paper.concepts.join('; '),
    'funding_text 1': '50% from A & B',
    references: scopusCited(paper),
    note: `Cited by: ${paper.citations}`,
  })),
  'bibliometrix, by write.table': (papers) => {
    const quoted = (cells: unknown[]) =>
      `${cells.map((cell) => (cell === '' ? 'NA' : JSON.stringify(cell))).join(';')}\n`;
    const row = (paper: PlainPaper) =>
      Object.values(wosFields(paper)).map((values) => values.join(';').replace('WOS:', 'WOS'));
    return {
      'M.csv':
        quoted([...Object.keys(wosFields(papers[0])), 'DB']) +
        each(papers, (paper) => quoted([`ROW ${paper.number}`, ...row(paper), 'ISI'])),
    };
  },
  'OpenAlex Parquet': openAlexParquet,
  'OpenAlex, by pandas': (papers) => ({
    'works.csv': stringify(papers.map(openAlexWork), {
      header: true,
      cast: { object: (value) => JSON.stringify(value).replaceAll('"', "'") },
    }),
  }),
  Crossref: (papers) => ({
    'works.jsonl': jsonLines(papers, (paper) => ({
      DOI: doi(paper),
      title: [paper.title],
      issued: { 'date-parts': [[paper.year, 3]] },
      'container-title': [paper.journal],
      'is-referenced-by-count': paper.citations,
      author: paper.authors.map(({ family, given }) => ({ family, given })),
      subject: paper.concepts,
      reference: paper.cites.map((cited) => ({ DOI: doi(cited) })),
    })),
  }),
  'Semantic Scholar': (papers) => ({
    'papers.jsonl': jsonLines(papers, (paper) => ({
      paperId: `abc${paper.number}`,
      title: paper.title,
      year: paper.year,
      venue: paper.journal,
      citationCount: paper.citations,
      authors: paper.authors.map(({ number }, at) => ({ authorId: String(number), name: names(paper)[at] })),
      fieldsOfStudy: paper.concepts,
      references: paper.cites.map(({ number, journal, year }) => ({
        paperId: `abc${number}`,
        venue: journal,
        year,
      })),
    })),
  }),
  Dimensions: (papers) => ({
    'dimensions.csv': `"About the data: synthetic; made for a test",,\n${table(papers, (paper) => ({
      'Publication ID': `pub.${paper.number}`,
      Title: paper.title,
      'Source title/Anthology title': paper.journal,
      PubYear: paper.year,
      Authors: names(paper).join('; '),
      'MeSH terms': paper.concepts.join('; '),
      'Cited references': paper.cites
        .map(
          ({ journal, year, number }) =>
            `[Roe, R.; Doe, J.]|[ur.1; ur.2]|${journal}|${year}|1|2|3-4||pub.${number}|5`,
        )
        .join(';'),
      'Times cited': paper.citations,
    }))}`,
  }),
  'Dimensions JSON': (papers) => ({
    'publications.jsonl': jsonLines(papers, (paper) => ({
      id: `pub.${paper.number}`,
      title: paper.title,
      year: paper.year,
      journal: { title: paper.journal },
      times_cited: paper.citations,
      authors: paper.authors.map(({ family, given }) => ({ last_name: family, first_name: given })),
      concepts: paper.concepts,
      reference_ids: paper.cites.map(({ number }) => `pub.${number}`),
    })),
  }),
  Lens: (papers) => ({
    'lens-export.csv': table(papers, (paper) => ({
      'Lens ID': lensId(paper),
      Title: paper.title,
      'Publication Year': paper.year,
      'Source Title': paper.journal,
      'Author/s': names(paper).join('; '),
      'Fields of Study': paper.concepts.join('; '),
      References: paper.cites.map(lensId).join('; '),
      'Citing Works Count': paper.citations,
    })),
  }),
  'Lens JSON': (papers) => ({
    'lens-export.jsonl': jsonLines(papers, (paper) => ({
      lens_id: lensId(paper),
      title: paper.title,
      year_published: paper.year,
      source: { title: paper.journal },
      scholarly_citations_count: paper.citations,
      authors: paper.authors.map(({ family, given }) => ({ last_name: family, first_name: given })),
      keywords: paper.concepts,
      references: paper.cites.map((cited) => ({ lens_id: lensId(cited) })),
    })),
  }),
};

/** Lens's patents have class codes for concepts and venues, so they cannot carry the corpus of the other writers. */
export const lensPatents = (papers: PlainPaper[]): Files => ({
  'lens-patents.csv': table(papers, (paper) => ({
    Jurisdiction: 'US',
    'Lens ID': lensId(paper),
    'Publication Year': paper.year,
    Title: paper.title,
    Inventors: names(paper).join(';;').replaceAll(',', '').toUpperCase(),
    'CPC Classifications': paper.concepts.map((name) => name.replace('Topic ', 'C04B33/')).join(';;'),
    'Cited by Patent Count': paper.citations,
  })),
});

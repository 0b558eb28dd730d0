// Small files of the kinds that researchers bring, each once misread or refused.
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import type { PaperRecord } from '../../src/corpus/records/record.js';
import { folderOf, lines, read, readAt } from './support/read.js';

const namesIn = (items?: { name: string }[]) => items?.map(({ name }) => name);
const citedBy = ({ references }: PaperRecord) => references?.map(({ context, id }) => context?.name ?? id);
const csv = (...rows: object[]) => stringify(rows, { header: true });
const first = async (content: string) => (await read(content)).papers[0];

describe('tables that bibliometrix, R and pandas saved', () => {
  const row = {
    AU: 'DOE J;ROE R',
    AF: 'NA',
    TI: 'POTS',
    SO: 'J POTS',
    DE: 'CLAY; ASH',
    ID: 'NA',
    CR: 'NA',
    TC: 3,
    PY: 2020,
  };

  test('NA is a missing value', async () => {
    const paper = await first(csv({ ...row, DB: 'SCOPUS', UT: '2-S2.0-1' }));
    expect([namesIn(paper.authors), namesIn(paper.concepts), paper.references]).toEqual([
      ['DOE J', 'ROE R'],
      ['CLAY', 'ASH'],
      [],
    ]);
  });

  test.each([
    [
      'ISI',
      'WOS01',
      'POE P, 2001, KILN LETT, V1, P1, DOI 10.5555/A.CO;2-X;POE P, 2002, CLAY REV, V2',
      'wos WOS:01',
      ['KILN LETT', 'CLAY REV'],
    ],
    [
      'SCOPUS',
      '2-S2.0-1',
      'POE P., ON KILNS, KILN LETT, 1, PP. 1-9, (2001);POE P., CLAY, CLAY REV, 2, (2002)',
      'scopus 2-s2.0-1',
      ['KILN LETT', 'CLAY REV'],
    ],
    [
      'SCOPUS',
      '2-S2.0-1',
      'POE, P., ON KILNS (2001) KILN LETT, 1, PP. 1-9;POE, P., (2002) CLAY REV, PP. 2-3',
      'scopus 2-s2.0-1',
      ['KILN LETT', 'CLAY REV'],
    ],
    ['ISI', '2-S2.0-1', 'POE P., ON KILNS, KILN LETT, 1, PP. 1-9, (2001)', 'scopus 2-s2.0-1', ['KILN LETT']],
    ['DIMENSIONS', 'PUB.1', '[POE, P.]|[]|KILN LETT|2001|1||1||PUB.2|0', 'dimensions pub.1', ['KILN LETT']],
    ['OPENALEX', 'W1', 'W2;W3', 'openalex W1', ['W2', 'W3']],
    ['PUBMED', '17', '18;19', 'pubmed 17', ['pmid:18', 'pmid:19']],
  ])('a record of %s, %s, keeps its id and references', async (DB, UT, CR, id, cited) => {
    const paper = await first(csv({ ...row, CR, DB, UT }));
    expect([`${paper.source} ${paper.id}`, citedBy(paper)]).toEqual([id, cited]);
  });

  test.each([';', '\t', ' '])(
    'R escapes quotes with a backslash and names its rows, with %j between cells',
    async (between) => {
      const rows = [
        ['"AU"', '"TI"', '"PY"', '"UT"'],
        ['"1"', '"DOE J"', '"ON \\"CLAY\\"; AND \\"ASH\\""', 2020, '"WOS01"'],
        ['"2"', '"ROE R"', 'NA', 2021, '"WOS02"'],
      ];
      const { papers } = await read(lines(...rows.map((cells) => cells.join(between))));
      expect(papers.map(({ id, title }) => [id, title])).toEqual([
        ['WOS:01', 'ON "CLAY"; AND "ASH"'],
        ['WOS:02', undefined],
      ]);
    },
  );

  test('a backslash before a doubled or a closing quote is no escape', async () => {
    const { papers } = await read(lines('"id","title","year"', '1,"C:\\",2020', '2,"M\\""uller",2020'));
    expect(papers.map(({ title }) => title)).toEqual(['C:\\', 'M\\"uller']);
  });

  test("Scopus's own columns, after R and pandas", async () => {
    const { papers, tallies } = await read(
      lines(
        '"",X.U.FEFF.Authors,Author.s..ID,Year,Source.title,Cited.by,Author.Keywords,PubMed.ID,EID',
        '0,Doe J.,11.0,2020.0,J Pots,5.0,NA,17.0,2-s2.0-1',
      ),
    );
    expect(papers).toMatchObject([
      { authors: [{ name: 'Doe J.', id: '11' }], citationCount: 5, concepts: [], pmid: '17' },
    ]);
    expect(tallies).toEqual({});
  });
});

describe('lists in a plain table', () => {
  const authorsOf = async (cells: string[], options = {}) =>
    (await read(csv(...cells.map((authors, id) => ({ id, year: 2020, authors }))), options)).papers.map(
      ({ authors }) => namesIn(authors)?.join(' / '),
    );

  test.each([
    ['J Doe, R Roe', 'J Doe / R Roe'],
    ['J Doe, RA Roe, P Poe, ...', 'J Doe / RA Roe / P Poe'],
    ['Jane Doe, Rex Roe', 'Jane Doe / Rex Roe'],
    ['Jane Doe, Rex A. Roe, and Pat Poe', 'Jane Doe / Rex A. Roe / Pat Poe'],
    ['Jane Doe & Rex Roe', 'Jane Doe / Rex Roe'],
    ['Doe J, van Roe RAB, Poe P.', 'Doe J / van Roe RAB / Poe P'],
    ['Doe J., Roe R.A., et al.', 'Doe J. / Roe R.A.'],
    ['Doe J, Roe R, Pot Study Group.', 'Doe J / Roe R / Pot Study Group'],
    ['Doe, J., Roe, R. A., & Poe, P.-Q.', 'Doe, J. / Roe, R. A. / Poe, P.-Q.'],
    ['Doe, J. and Roe, R.', 'Doe, J. / Roe, R.'],
    ['Doe Poe, Jane Ann and Roe Moe, Rex Bo', 'Doe Poe, Jane Ann / Roe Moe, Rex Bo'],
    ['Doe, Jane, Rex Roe, and Pat Poe', 'Doe, Jane / Rex Roe / Pat Poe'],
    ['Doe, Jane, Roe, Rex', 'Doe, Jane / Roe, Rex'],
    ['Doe, Jane; Roe, Rex; and Poe, Pat', 'Doe, Jane / Roe, Rex / Poe, Pat'],
    ['Rex Roe, Jr., Jane Doe', 'Rex Roe Jr. / Jane Doe'],
    ['Doe, Jane', 'Doe, Jane'],
    ['van der Roe, Rex Bo', 'van der Roe, Rex Bo'],
    ['Department of Pots and Fine Pans', 'Department of Pots and Fine Pans'],
    ['c("Doe, Jane", "Roe, Rex")', 'Doe, Jane / Roe, Rex'],
    ["[{'name': \"Jane O'Doe\", 'id': None}, {'name': 'Rex Roe'}]", "Jane O'Doe / Rex Roe"],
  ])('the authors %s need no option, and survive a comma given for other columns', async (cell, expected) => {
    expect(await authorsOf([cell])).toEqual([expected]);
    expect(await authorsOf([cell], { listSeparator: ',' })).toEqual([expected]);
  });

  test('the rest of the column decides whether two double names are one person', async () => {
    expect((await authorsOf(['Doe Poe, Jane Ann', 'Roe, Rex; Poe, Pat']))[0]).toBe('Doe Poe, Jane Ann');
    expect((await authorsOf(['Doe Poe, Jane Ann', 'Rex Roe, Pat Poe, Bo Moe']))[0]).toBe(
      'Doe Poe / Jane Ann',
    );
  });

  test('commas part keywords only in a column that has no other separator', async () => {
    const keywords = async (...cells: string[]) =>
      namesIn((await first(csv(...cells.map((keywords, id) => ({ id, year: 2020, keywords }))))).concepts);
    expect(await keywords('clay, ash', 'kiln')).toEqual(['clay', 'ash']);
    expect(await keywords('clay, red', 'kiln;ash')).toEqual(['clay, red']);
  });

  test('the advice on an unclear column changes that column alone', async () => {
    const content = csv({
      id: 1,
      year: 2020,
      authors: 'Doe, J. and Roe, R.',
      funders: 'Pots, Inc.',
      Method: 'a, b',
    });
    await expect(read(content, { concepts: ['Method'] })).rejects.toThrow('--column-separator "Method=,"');
    const { papers } = await read(content, { concepts: ['Method'], columnSeparator: { Method: ',' } });
    expect([namesIn(papers[0].concepts), papers[0].authors?.length, papers[0].funders]).toEqual([
      ['a', 'b'],
      2,
      ['Pots, Inc.'],
    ]);
  });

  test('blank lines keep the line numbers true', async () => {
    const { skips } = await read(
      `id,year,title\n\n \n,\r\n1,2020,"a\r\n\r\nb"\n${'\n'.repeat(100_000)}2,,c\n`,
    );
    expect(skips).toEqual([expect.stringMatching(/^data:100008 no publication year/)]);
  });
});

describe("each source's headers", () => {
  test('IEEE Xplore, with the columns left over', async () => {
    const { papers, tallies } = await read(
      csv({
        'Document Title': 'Pots',
        'Publication Year': 2020,
        DOI: '10.5555/a',
        'IEEE Terms': 'Heat',
        'Article Citation Count': 14,
        Blank: '',
      }),
    );
    expect(papers).toMatchObject([{ citationCount: 14 }]);
    expect(tallies).toEqual({ 'Table of papers, columns not read ("IEEE Terms"; see --map)': 1 });
  });

  test("PubMed's CSV", async () => {
    const paper = await first(
      csv({
        PMID: 1,
        Title: 'Pots',
        Authors: 'Doe J, Roe R, Poe P.',
        Citation: 'J Pots. 2020',
        'Journal/Book': 'J Pots',
        'Publication Year': 2020,
      }),
    );
    expect(paper).toMatchObject({ pmid: '1', venue: { name: 'J Pots' }, authors: { length: 3 } });
  });

  test('Scopus in 2018 and 2023', async () => {
    const paper = await first(
      csv({
        Authors: 'Doe J.',
        'Author Ids': '11',
        Titles: 'Pots',
        Year: 2020,
        'Source title': 'J',
        'Indexed Keywords': 'clay',
        EID: '2-s2.0-1',
      }),
    );
    expect(paper).toMatchObject({ title: 'Pots', authors: [{ id: '11' }], concepts: [{ name: 'clay' }] });
  });

  test("Dimensions' export for mapping", async () => {
    const paper = await first(
      `"About the data: a; b; c",,\n${csv({
        'Publication ID': 'pub.1',
        'Source title/Anthology title': 'J Pots',
        PubYear: 2020,
        'Authors Affiliations - Name of Research organization': 'Alpha University',
        'Cited references':
          '[Doe, J.; Roe, R.]|[ur.1; ur.2]|Kiln Letters|2001|3|2|1-9|10.5555/x|pub.8|12;[]|[]|Clay | Review|2002|4||2||pub.9|1',
      })}`,
    );
    expect(paper).toMatchObject({
      venue: { name: 'J Pots' },
      institutions: ['Alpha University'],
      references: [
        {
          id: '10.5555/x',
          context: { name: 'Kiln Letters' },
          year: 2001,
          author: 'Doe, J.',
          volume: '3',
          page: '1',
        },
        { id: 'pub.9', context: { name: 'Clay | Review' }, year: 2002 },
      ],
    });
  });

  test("OpenAlex's labels", async () => {
    const paper = await first(
      csv({
        'Work ID': 'https://openalex.org/W1',
        Author: 'Jane Doe|Pat Poe|Rex Roe',
        'Author IDs': 'A1||A2',
        Year: 2020,
        Source: 'J Pots',
        'Source IDs': 'S1',
        Keyword: 'clay|ash',
        Topic: 'Pots',
      }),
    );
    expect(paper).toMatchObject({
      source: 'openalex',
      id: 'W1',
      venue: { name: 'J Pots', id: 'S1' },
      authors: [{ id: 'A1' }, { unidentified: true }, { name: 'Rex Roe', id: 'A2' }],
      concepts: [{ name: 'clay' }, { name: 'ash' }],
    });
  });

  test("a user's table with some of OpenAlex's labels", async () => {
    const paper = await first(csv({ 'Work ID': 7, Year: 2020, 'Citation count': 1, Keywords: 'clay; ash' }));
    expect([paper.source, namesIn(paper.concepts)]).toEqual(['user', ['clay', 'ash']]);
  });

  test("OpenAlex's default columns are read, with advice", async () => {
    const { papers, tallies } = await read(
      lines(
        'Title,Author,Year,Citation count,Open access',
        'Pots,Jane Doe|Rex Roe,2019,3,Open',
        'Pans,Jane Doe,2020,1,Open',
      ),
    );
    expect(papers.map(({ authors }) => authors?.length)).toEqual([2, 1]);
    expect(Object.keys(tallies)[0]).toMatch(/export the columns Work ID, .*Keyword/);
  });

  const patent = {
    source: 'lens',
    year: 2020,
    citationCount: 4,
    authors: [{ name: 'DOE, JANE' }, { name: 'VAN ROE, REX' }],
    concepts: [{ id: 'F27B1/00' }, { id: 'C04B33/32' }],
    venue: { id: 'F27B' },
    institutions: ['POTS INC'],
  };

  test("Lens's patents, as CSV and JSON", async () => {
    const row = {
      'Lens ID': '1-1',
      'Publication Year': 2020,
      Applicants: 'POTS INC',
      Inventors: 'DOE JANE;;VAN ROE REX',
      'Cited by Patent Count': 4,
      'CPC Classifications': 'F27B1/00;;C04B33/32',
    };
    expect(await first(csv(row))).toMatchObject(patent);
    const parties = (...names: string[]) => names.map((value) => ({ extracted_name: { value } }));
    const biblio = {
      parties: { applicants: parties('POTS INC'), inventors: parties('DOE JANE', 'VAN ROE REX') },
      classifications_cpc: { classifications: [{ symbol: 'F27B1/00' }, { symbol: 'C04B33/32' }] },
      references_cited: { citations: [{ patcit: { lens_id: '1-2' } }, { nplcit: {} }] },
      cited_by: { patent_count: 4 },
    };
    const page = { data: [{ lens_id: '1-1', date_published: '2020-01-02', biblio }] };
    expect(await first(JSON.stringify(page))).toMatchObject({ ...patent, references: [{ id: '1-2' }] });
  });
});

test.each([
  ['undefined, (1999)', undefined],
  ['Doe J., [No title available], (1999)', undefined],
  ['Doe J., Pots, PhD thesis, (1999)', undefined],
  ['Doe J., Pots of the north, Finland. Clay Review, 11, (2016)', 'Clay Review'],
  ['Doe J., Pots of the north. Clay Rev., 11, (2016)', 'Clay Rev.'],
  ['Doe J., Pots, Archaeol. Research Notes, 11, (2016)', 'Archaeol. Research Notes'],
  ['Doe J., Pots, Int. Clay Review, 11, (2016)', 'Int. Clay Review'],
])('the source of the Scopus reference %s', async (References, name) => {
  expect(citedBy(await first(csv({ EID: '2-s2.0-1', Year: 2020, 'Source title': 'J', References })))).toEqual(
    [name],
  );
});

describe('reference managers and APIs', () => {
  test('RIS, under a few lines about the export', async () => {
    const { papers, tallies } = await read(
      lines(
        'Provider: Example, Inc.',
        '',
        'TY  - JOUR',
        'AU  - Doe Poe, Jane Ann',
        'T1  - Pots',
        'and pans',
        'JO  - J Pots',
        'Y1  - 2020/03//',
        'KW  - clay, red',
        'KW  - ash',
        'SP  - 3-9',
        'DO  - 10.5555/A',
        'LA  - en',
        'ER  - ',
      ),
    );
    expect(papers).toMatchObject([
      {
        id: '10.5555/a',
        year: 2020,
        title: 'Pots and pans',
        venue: { name: 'J Pots' },
        page: '3',
        authors: [{ name: 'Doe Poe, Jane Ann' }],
        concepts: [{ name: 'clay, red' }, { name: 'ash' }],
      },
    ]);
    expect(tallies).toEqual({ 'RIS, columns not read (LA)': 1 });
  });

  test("Web of Science's BibTeX", async () => {
    const paper = await first(String.raw`@article{ WOS:1,
Author = {D{\"o}e, Jane and Roe,
   Rex},
Title = {{Pots \& pans}},
Year = {2020},
Affiliation = {Roe, R (Corresponding Author), Univ Beta, Town, Land.
   D{\"o}e, Jane; Roe, Rex, Univ Alpha, Dept Clay, Town,
   Land.},
Cited-References = {{[}Anonymous], 2001, KILN LETT, V1, P1, DOI 10.5555/a\_b.
   Poe P., 2002, CLAY REV, V2, P2.},
Unique-ID = {WOS:1},
}`);
    expect(paper).toMatchObject({
      source: 'wos',
      title: 'Pots & pans',
      authors: ['Döe, Jane', 'Roe, Rex'].map((name) => ({ name, institutions: ['Univ Alpha'] })),
      references: [
        { id: '10.5555/a_b', context: { name: 'KILN LETT' } },
        { context: { name: 'CLAY REV' }, page: '2' },
      ],
    });
  });

  test("a person's BibTeX, with comments and abbreviations", async () => {
    const { papers } = await read(
      lines(
        '% From a@example.org, "mine"',
        '@string{jp = "J Pots"}',
        '@Article{a, author = "Jane Doe and {Pots and Pans Ltd} and others",',
        ' title = {Pots}, journal = jp, year = 2020, keywords = {clay, ash}}',
        '@comment{x}',
      ),
    );
    expect(papers).toMatchObject([
      {
        venue: { name: 'J Pots' },
        authors: [{ name: 'Jane Doe' }, { name: 'Pots and Pans Ltd' }],
        concepts: [{ name: 'clay' }, { name: 'ash' }],
      },
    ]);
    await expect(read('@article{a, year = 2020}\n@article{b, title = {Po')).rejects.toThrow(
      /data:2: This BibTeX entry is cut short/,
    );
  });

  test("a batch from Semantic Scholar, and its datasets' files", async () => {
    const batch = [
      null,
      {
        paperId: 'a',
        externalIds: { DOI: '10.5555/a' },
        year: 2020,
        references: [{ paperId: null, venue: 'Kiln Letters', year: 2001 }],
      },
    ];
    expect(await first(JSON.stringify(batch))).toMatchObject({
      id: 'a',
      doi: '10.5555/a',
      references: [{ context: { name: 'Kiln Letters' } }],
    });
    const { papers, parts, cited } = await readAt(
      folderOf({
        papers: '{"corpusid": 1, "year": 2020, "title": "Pots", "citationcount": 3}',
        abstracts: '{"corpusid": 1, "abstract": "Pots break."}',
        citations: '{"citingcorpusid": 1, "citedcorpusid": 2}',
      }),
    );
    expect([papers, parts, cited]).toMatchObject([
      [{ id: 'CorpusId:1', citationCount: 3 }],
      [{ id: 'CorpusId:1', abstract: 'Pots break.' }],
      [['semanticscholar/citations', 'CorpusId:1', [{ id: 'CorpusId:2' }]]],
    ]);
  });

  test.each(['work', 'work-list'])("Crossref's %s", async (kind) => {
    const work = {
      DOI: '10.5555/A',
      title: ['CO<sub>2</sub> &amp; pots'],
      issued: { 'date-parts': [[2020]] },
      author: [
        {
          family: 'Doe',
          given: 'Jane',
          ORCID: 'http://orcid.org/0000-0002-1825-0097',
          affiliation: [{ name: 'Alpha', id: [{ id: 'https://ror.org/0abc', 'id-type': 'ROR' }] }],
        },
      ],
      reference: [
        { 'journal-title': 'Kiln Letters', year: '2001a', author: 'Roe', volume: '3', 'first-page': '7' },
      ],
    };
    expect(
      await first(JSON.stringify({ status: 'ok', message: kind === 'work' ? work : { items: [work] } })),
    ).toMatchObject({
      id: '10.5555/a',
      title: 'CO2 & pots',
      authors: [
        { name: 'Doe, Jane', orcid: '0000-0002-1825-0097', institutions: [{ name: 'Alpha', id: '0abc' }] },
      ],
      references: [
        {
          context: { name: 'Kiln Letters', isTyped: true },
          year: 2001,
          author: 'Roe',
          volume: '3',
          page: '7',
        },
      ],
    });
  });

  test('PubMed XML from before 2019', async () => {
    const note = (type: string, pmid: number) =>
      `<CommentsCorrections RefType="${type}"><PMID>${pmid}</PMID></CommentsCorrections>`;
    const paper =
      await first(`<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>2</PMID><Article><Journal><JournalIssue><PubDate><Year>2015</Year></PubDate>
      </JournalIssue></Journal></Article><CommentsCorrectionsList>${note('Cites', 1)}${note('ErratumIn', 3)}</CommentsCorrectionsList></MedlineCitation></PubmedArticle></PubmedArticleSet>`);
    expect([paper.id, citedBy(paper)]).toEqual(['2', ['pmid:1']]);
  });
});

describe('whole folders', () => {
  const ignoredIn = (files: Awaited<ReturnType<typeof readAt>>['files']) =>
    files.filter((file) => 'ignored' in file).map(({ path }) => path.replace(/.*[\\/]/, ''));
  const good = lines('id,year,title', '1,2020,Pots');

  test('an OpenAlex snapshot', async () => {
    const { papers, files } = await readAt(
      folderOf({
        'authors/part_0000.gz': gzipSync('{"id": "https://openalex.org/A1"}'),
        'works/deleted_ids.csv': lines('work_id,deleted_date', 'https://openalex.org/W9,2026-01-02'),
        'works/manifest.json': '{"date": "2026-01-02"}',
        'works/updated_date=2026-01-01/part_0001.gz': gzipSync(
          '{"id": "https://openalex.org/W1", "publication_year": 2020}',
        ),
      }),
    );
    expect([papers.length, ignoredIn(files)]).toEqual([
      1,
      ['part_0000.gz', 'deleted_ids.csv', 'manifest.json'],
    ]);
  });

  const patents = {
    'g_patent.tsv': lines('patent_id\tpatent_date', '1\t2019-01-01'),
    'g_cpc_at_issue.tsv': lines(
      'patent_id\tcpc_version_indicator\tcpc_subclass\tcpc_group',
      '1\t2013-01-01\tH01L\tH01L29/78',
    ),
    'g_uspc_at_issue.tsv': lines('patent_id\tuspc_mainclass_id\tuspc_subclass_id', '1\t438\t706'),
    'g_cpc_title.tsv': lines('cpc_subclass\tcpc_subclass_title', 'H01L\tDevices'),
    'g_location_disambiguated.tsv': lines('location_id\tdisambig_city', '1\tTown'),
  };

  test.each([
    [{ 'g_cpc_current.tsv': lines('patent_id\tcpc_subclass\tcpc_group', '1\tH10D\tH10D30/60') }, 'H10D30/60'],
    [{}, 'H01L29/78'],
  ])("PatentsView's tables give the best classes that they have, and no others (%#)", async (more, code) => {
    const { papers, parts } = await readAt(folderOf({ ...patents, ...more }));
    expect([papers.length, parts.flatMap(({ concepts = [] }) => concepts.map(({ id }) => id))]).toEqual([
      1,
      [code],
    ]);
  });

  test.each(
    Object.entries({
      'submissions.csv': lines('year,submissions', '2020,14'),
      'numbered.csv': lines('id,year,submissions', '1,2020,14'),
      'trends.csv': lines('year,keyword,n', '2020,clay,14'),
      'counts.json': '[{"year": 2020, "submissions": 14}]',
      'query.txt': 'We searched titles, authors and keywords.',
      'settings.json': '{"seed": 1}',
      'results.rds': gzipSync('X\n\0\0\0'),
      'project.xml': '<project/>',
      'todo.txt': '',
    }),
  )('%s is passed over and named', async (name, content) => {
    const { papers, files } = await readAt(folderOf({ 'a.csv': good, [name]: content }));
    expect([papers.length, ignoredIn(files)]).toEqual([1, [name]]);
  });

  test.each([
    ['papers.csv', lines('Title,Authors,Abstract', 'Pots,Doe,Text'), /needs a year column/],
    ['part.txt', lines('   Roe, Rex', 'PY 2020', 'UT WOS:1', 'ER'), /not recognised/],
    ['savedrecs.txt', '', /is empty/],
    ['scopus.csv', '<!DOCTYPE html>', /web page/],
    [
      'export.xls',
      Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from('\0Authors\0')]),
      /Save it as xlsx/,
    ],
  ])('%s looks like a broken export, and stops the import', async (name, content, message) => {
    await expect(readAt(folderOf({ 'a.csv': good, [name]: content }))).rejects.toThrow(message);
  });

  test('a side table that is named stops it too', async () => {
    await expect(read(lines('year,submissions', '2020,14'))).rejects.toThrow(/not recognised/);
  });
});

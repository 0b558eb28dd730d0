import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { guardCell } from '../../src/common/csv-line.js';
import type { PaperRecord } from '../../src/corpus/records/record.js';
import { paperLine } from '../../src/formats/json-lines.js';
import { PAPER_COLUMNS, paperRow } from '../../src/formats/paper-table.js';
import { readAliases, readIdList, readLabels, readRemovals } from '../../src/formats/read-lists.js';
import { fileOf, lines, read, Recorder, utf16 } from './support/read.js';
import { workbook } from './support/writers.js';

describe('a table of papers', () => {
  test('takes other columns through a map, and reports those left', async () => {
    const map = { year: 'Jahr', id: 'Nr', concepts: 'Title' };
    const { papers, tallies } = await read(lines('Nr;Jahr;Title;Notiz', '1;2001;a|b;x'), { map });
    expect(papers).toMatchObject([
      { id: '1', year: 2001, title: undefined, concepts: [{ name: 'a' }, { name: 'b' }] },
    ]);
    expect(Object.keys(tallies)).toEqual([expect.stringContaining('not read (Notiz;')]);
  });

  test.each([
    ['Nr;Jahr\n1;2001\n', {}, /--map year=COLUMN.*"Nr, Jahr"/],
    ['id,year,terms\n', { map: { concepts: 'term' } }, /no column "term". Did you mean "terms"/],
    ['id,year,citations\n1,2001,1.5\n', {}, /data:2: The citation count "1.5"/],
    ['id,year\n1.23E+11,2001\n', {}, /data:2: A spreadsheet has rounded/],
    ['id,year,mesh\n1,2001,"a, b"\n', {}, /"mesh" holds commas.*--column-separator/],
    ['id,year,title\n1,2001,"two\r\nlines"\n2,2001,"cut', {}, /data:4: A quote .* is not closed/],
    ['id\tyear\ttitle\n1\t2001\t"Open\n2\t2001\tA 5" pot\n', {}, /data:2: A quote .* is not closed/],
    ['UT,PY,ID,WC\n', { map: { concepts: 'WC' } }, /Web of Science.*--concepts/],
  ])('refuses %j', async (content, options, message) => {
    await expect(read(content, options)).rejects.toThrow(message);
  });

  test.each(
    Object.entries({
      '1,234': 1234,
      '1.234': 1234,
      '1 234': 1234,
      "1'234'000": 1234000,
      '2.000': 2000,
      '12.0': 12,
      '1.2E+03': 1200,
      '1,234.00': 1234,
      '0': 0,
      NA: undefined,
      '': undefined,
    }),
  )('reads the count %j', async (text, count) =>
    expect((await read(`id,year,citations\n1,2001,"${text}"`)).papers[0].citationCount).toBe(count),
  );

  test.each([
    ["['a, b', \"c's\"]", {}, ['a, b', "c's"]],
    ['a, b', { listSeparator: ',' }, ['a', 'b']],
    ['10.5555/x.CO;2-7;10.5555/y', {}, ['10.5555/x.CO;2-7', '10.5555/y']],
  ])('reads the list %s', async (cell, options, ids) => {
    const { papers } = await read(
      stringify([
        ['id', 'year', 'references'],
        [1, 2001, cell],
      ]),
      options,
    );
    expect(papers[0].references).toEqual(ids.map((id) => ({ id })));
  });

  test('numeric ids join, however a spreadsheet or a data frame wrote them', async () => {
    const { cited } = await read(lines('citing_id,cited_id', '12.0,"7,000,001"', '12,2101.00001'));
    expect(cited).toEqual([['citations', '12', [{ id: '7000001' }, { id: '2101.00001' }]]]);
  });

  test('reports the rows that it cannot read', async () => {
    const { skips } = await read(lines('id,date,title', '1,3/4/01,a', '2,,b', '3,2001,c, d'));
    expect(skips).toEqual(
      [/^data:2 .*four-digit/, /^data:3 no publication year/, /^data:4 more cells/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });

  test('gives a row without an id one that a new count does not change', async () => {
    const ids = async (count: number) =>
      (
        await read(
          lines(
            'title,year,journal,doi,citations',
            `Editorial,2001,A,,${count}`,
            'Editorial,2001,B,,0',
            'Pots,2001,A,doi:10.5555/A,0',
          ),
        )
      ).papers.map(({ id }) => id);
    const first = await ids(1);
    expect([new Set(first).size, first[2], await ids(2)]).toEqual([3, '10.5555/a', first]);
  });

  test('asks which sheet to read when several fit', async () => {
    const content = workbook({
      Old: [
        ['id', 'year'],
        [1, 2001],
      ],
      New: [
        ['id', 'year'],
        [2, 2002],
      ],
    });
    await expect(read(content)).rejects.toThrow(/"Old", "New". Choose one with --sheet/);
    expect((await read(content, { sheet: 'New' })).papers).toMatchObject([{ id: '2' }]);
  });
});

describe('JSON Lines', () => {
  test('takes plain strings, numbers as ids and nulls, and reports unknown keys', async () => {
    const { papers, tallies } = await read(
      lines(
        '{"id": 1, "year": "2001-02-03", "doi": null, "venue": "A", "authors": ["Doe, Jane"], "references": ["2"], "contexts": ["B"], "concepts": [{"name": "a", "score": 1}], "keywords": []}',
      ),
    );
    expect(papers).toEqual([
      {
        source: 'user',
        id: '1',
        year: 2001,
        venue: { name: 'A' },
        authors: [{ name: 'Doe, Jane' }],
        concepts: [{ name: 'a' }],
        references: [{ id: '2' }, { context: { name: 'B' } }],
      },
    ]);
    expect(Object.keys(tallies).join()).toMatch(/"concepts.score".*"keywords"/);
  });

  test.each([
    ['{"id": "b", "year": 2001, "concepts": "a; b"}', /data:2: "concepts" is wrong/],
    ['{"id": "b", "year": 2001,}', /data:2: This record is not valid JSON/],
    ['{"id": "b", "year": 20', /data:2: The file is cut short/],
    ['oops', /data:2: Expected a JSON object/],
  ])('refuses %s', async (line, message) => {
    await expect(read(`{"id": "a", "year": 2001}\n${line}`)).rejects.toThrow(message);
  });
});

test('exported papers come back without loss from JSON Lines, CSV and Parquet', async () => {
  const text = fc.string({ minLength: 1, unit: fc.constantFrom(...'=+-@\t\r\n\'",; a1é\\{') });
  const named = fc.record({ name: text, id: text }, { requiredKeys: ['name'] });
  const context = fc.record({
    name: text,
    id: text,
    abbreviations: fc.array(text),
    series: text,
    conference: text,
    isTyped: fc.boolean(),
  });
  const organisations = fc.array(fc.oneof(text, named));
  const record: fc.Arbitrary<PaperRecord> = fc.record(
    {
      source: text,
      id: text,
      year: fc.integer({ min: 1900, max: 2020 }),
      version: fc.maxSafeNat(),
      title: text,
      abstract: text,
      volume: text,
      page: text,
      doi: text,
      pmid: text,
      citationCount: fc.nat(),
      venue: context,
      documentTypes: fc.array(text),
      authors: fc.array(
        fc.record({
          name: text,
          unidentified: fc.boolean(),
          orcid: fc.constant('0000-0002-1825-0097'),
          researcherId: text,
          institutions: organisations,
        }),
      ),
      concepts: fc.array(named),
      references: fc.array(
        fc.record(
          { id: text, context, year: fc.nat(2020), author: text, volume: text, page: text },
          { requiredKeys: [] },
        ),
      ),
      funders: organisations,
      institutions: organisations,
      labels: fc.array(text),
    },
    { requiredKeys: ['source', 'id', 'year'] },
  );
  const records = fc.sample(record, { seed: 1, numRuns: 100 });
  const rows = records.map(paperRow);
  const columnData = Object.entries(PAPER_COLUMNS).map(([name, kind]) => ({
    name,
    type: kind === 'integer' ? ('INT32' as const) : ('STRING' as const),
    data: rows.map((row) => row[name as keyof PaperRecord]),
  }));
  const exports = [
    records.map(paperLine).join(''),
    stringify(rows, { header: true, cast: { string: guardCell } }),
    new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 30 })),
  ];
  for (const content of exports) expect((await read(content)).papers).toEqual(records);
  expect(['=1', "'a", 'a'].map(guardCell)).toEqual(["'=1", "''a", 'a']);
});

test('labels, citation counts and aliases', async () => {
  const sink = new Recorder();
  await readLabels(fileOf(lines('DOI;PMID;Label', '10.5555/a;;prize', ';7;a|b')), sink);
  await readAliases(fileOf(lines('kind,from,to', 'Journal,J Pots,Journal of Pots', 'concept,Humans,')), sink);
  expect(sink.parts).toEqual([
    { source: 'labels', id: '10.5555/a', labels: ['prize'] },
    { source: 'labels', id: 'pmid:7', labels: ['a', 'b'] },
  ]);
  expect(sink.rules).toEqual([
    { kind: 'context', from: 'J Pots', to: 'Journal of Pots' },
    { kind: 'concept', from: 'Humans', to: null },
  ]);
  expect((await read(lines('id,citations', 'a,3'))).parts).toMatchObject([{ id: 'a', citationCount: 3 }]);
  await expect(readLabels(fileOf('a,prize\n'), sink)).rejects.toThrow(/needs a header with "id"/);
  await expect(readAliases(fileOf(lines('kind,from,to', 'city,a,b')), sink)).rejects.toThrow(
    /data:2: "city" is no kind/,
  );
});

test('a table exported before abstracts, volumes and pages still imports', async () => {
  const header =
    'source,id,year,version,title,doi,pmid,citationCount,venue,documentTypes,authors,concepts,references,funders,institutions,labels';
  expect((await read(lines(header, 'wos,1,2001,,,,,3,,,,,,"[""Fund""]",,'))).papers).toEqual([
    { source: 'wos', id: '1', year: 2001, citationCount: 3, funders: ['Fund'] },
  ]);
});

test('aliases that keep names apart, move papers or are undecided', async () => {
  const sink = new Recorder();
  const table = (...rows: string[]) => fileOf(lines('kind,from,to,action,papers,reason', ...rows));
  await readAliases(
    table('funder,NA,NB,apart,,x', 'author,a,b,,1; 10.5555/x.CO;2-7,', 'institution,a,b,?,,'),
    sink,
  );
  expect(sink.rules).toEqual([
    { kind: 'funder', from: 'NA', to: 'NB', keepsApart: true },
    { kind: 'author', from: 'a', to: 'b', papers: ['1', '10.5555/x.CO;2-7'] },
  ]);
  await expect(readAliases(table('author,a,b,yes,,'), sink)).rejects.toThrow(/data:2: "yes" is no action/);
  await expect(readAliases(table('author,a,,apart,,'), sink)).rejects.toThrow(/needs a "to"/);
  await expect(readAliases(table('concept,a,b,,1,'), sink)).rejects.toThrow(/needs the kind author/);
});

test.each([
  [lines('WOS:1', '', '10.5555/a', 'pmid:7')],
  [lines('id,DOI,PMID,why', 'WOS:1,,,retracted', ',10.5555/a,,', ',,7,')],
])('papers to remove, as a list or a table (%#)', async (content) => {
  const sink = new Recorder();
  expect(await readRemovals(fileOf(content), sink)).toBe(3);
  expect(sink.deletions).toEqual(['WOS:1', '10.5555/a', 'pmid:7']);
});

test("a corpus's concept columns stand until others are chosen", async () => {
  const remembered = { 'Table concepts': 'Method, Site' };
  const { papers } = await read(lines('id,year,keywords,site,method', '1,2001,a,b,c'), { remembered });
  expect(papers[0].concepts).toEqual([{ name: 'c' }, { name: 'b' }]);
  await expect(read(lines('id,year,keywords', '1,2001,a'), { remembered })).rejects.toThrow(
    /takes its concepts from "Method, Site"/,
  );
  const usual = await read(lines('id,year,tags', '1,2001,a'), {
    remembered: { 'Table concepts': 'Keywords' },
  });
  expect(usual.papers[0].concepts).toEqual([{ name: 'a' }]);
});

test('a list or a table of DOIs', async () => {
  const dois = ['10.5555/a', '10.5555/b,c;2-x'];
  for (const content of [
    lines('https://doi.org/10.5555/A', '', '"10.5555/b,c;2-X"', '10.5555/a,'),
    utf16(lines('Title\tDOI', 'Pots\t10.5555/a', 'Pans\t10.5555/b,c;2-x')),
    lines('doi', '10.5555/a', '"10.5555/b,c;2-x"'),
    workbook({ Grants: [['DOI'], ...dois.map((doi) => [doi])] }),
  ]) {
    expect(await readIdList(fileOf(content))).toEqual(dois);
  }
  await expect(readIdList(fileOf(lines('10.5555/a', 'pending')))).rejects.toThrow(
    /data:2: "pending" is not a DOI/,
  );
});

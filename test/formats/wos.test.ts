import { describe, expect, test } from 'vitest';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { fundersIn } from '../../src/formats/wos/record.js';
import { parseReference } from '../../src/formats/wos/reference.js';
import { namesOf } from '../support/datasets.js';
import { corpusOf, lines, read, utf16 } from './support/read.js';
import { workbook } from './support/writers.js';

const plain = (...records: string[]) =>
  `FN Example\nVR 1.0\n${records.map((text) => `PT J\n${text}\nER\n\n`).join('')}EF`;

const PLAIN = plain(`AU Doe, J
   Roe, R
AF Doe, Jane
   Roe, Rex
TI "Quoted" pots of the
   Rhône valley
SO JOURNAL OF POTS
DT Article; Early Access
DE clay; Kiln
   firing
ID BRONZE-AGE
C1 [Doe, Jane; Roe, Rex] Univ Alpha, Dept Clay, Town, Land.
   [Roe, Rex] Beta Museum, City, Land.
FU Pot Fund [1; 2]; Kiln Trust
CR Poe P, 1999, J POTS, V1, P2, DOI 10.5555/a
   [No title captured]
AB Pots were fired. (C) 2023 Example Ltd. All rights
   reserved.
OI Roe, R./0000-0002-1825-0097
SE Notes on Pots
CT Pot Meeting
VL 4
AR e12
TC 7
J9 J POTS
JI J. Pots
EA DEC 2023
DI 10.5555/b
WC Archaeology
PM 12
UT WOS:1`);

const FIELDS = {
  UT: 'WOS:1',
  PT: 'J',
  AF: 'Doe, Jane; Roe, Rex',
  TI: '"Quoted" pots of the Rhône valley',
  SO: 'JOURNAL OF POTS',
  DT: 'Article; Early Access',
  DE: 'clay; Kiln firing',
  ID: 'BRONZE-AGE',
  C1: '[Doe, Jane; Roe, Rex] Univ Alpha, Dept Clay, Town, Land.; [Roe, Rex] Beta Museum, City, Land.',
  FU: 'Pot Fund [1; 2]; Kiln Trust',
  CR: 'Poe P, 1999, J POTS, V1, P2, DOI 10.5555/a; [No title captured]',
  AB: 'Pots were fired. (C) 2023 Example Ltd. All rights reserved.',
  OI: 'Roe, R./0000-0002-1825-0097',
  SE: 'Notes on Pots',
  CT: 'Pot Meeting',
  VL: '4',
  AR: 'e12',
  TC: '7',
  J9: 'J POTS',
  JI: 'J. Pots',
  PY: '',
  EA: 'DEC 2023',
  DI: '10.5555/b',
  PM: '12',
};
const TABBED = lines(Object.keys(FIELDS).join('\t'), `${Object.values(FIELDS).join('\t')}\t`);

const PAPER = {
  source: 'wos',
  id: 'WOS:1',
  year: 2023,
  title: '"Quoted" pots of the Rhône valley',
  doi: '10.5555/b',
  pmid: '12',
  citationCount: 7,
  venue: {
    name: 'JOURNAL OF POTS',
    abbreviations: ['J POTS', 'J. Pots'],
    series: 'Notes on Pots',
    conference: 'Pot Meeting',
  },
  abstract: 'Pots were fired.',
  volume: '4',
  page: 'e12',
  documentTypes: ['Article', 'Early Access'],
  authors: [
    { name: 'Doe, Jane', institutions: ['Univ Alpha'] },
    { name: 'Roe, Rex', orcid: '0000-0002-1825-0097', institutions: ['Univ Alpha', 'Beta Museum'] },
  ],
  concepts: [{ name: 'clay' }, { name: 'Kiln firing' }, { name: 'BRONZE-AGE' }],
  references: [
    { id: '10.5555/a', context: { name: 'J POTS' }, year: 1999, author: 'Poe P', volume: '1', page: '2' },
    {},
  ],
  funders: ['Pot Fund', 'Kiln Trust'],
  institutions: ['Univ Alpha', 'Beta Museum'],
};

describe.each(Object.entries({ 'plain text': PLAIN, 'tab-delimited': TABBED }))('%s', (_, text) => {
  test.each(
    Object.entries({
      'UTF-8': text,
      'a byte order mark': `\ufeff${text}`,
      'UTF-16': utf16(text),
      CRLF: text.replaceAll('\n', '\r\n'),
      'bare CR': text.replaceAll('\n', '\r'),
    }),
  )('with %s', async (_, content) => {
    const { papers, tallies } = await read(content);
    expect(papers).toEqual([PAPER]);
    expect(tallies).toEqual({ 'Web of Science references that name no source': 1 });
  });

  test('files joined end to end', async () => {
    expect((await read(`\ufeff${text}\ufeff${text}`)).papers).toEqual([PAPER, PAPER]);
  });
});

test('the Excel export is read by its long headers', async () => {
  const rows = [
    ['Authors', 'Times Cited, WoS Core', 'Publication Year', 'UT (Unique WOS ID)'],
    ['Doe, J; [Anonymous]', 3, 2001, 'WOS:1'],
  ];
  expect((await read(workbook({ savedrecs: rows }))).papers).toMatchObject([
    { source: 'wos', id: 'WOS:1', year: 2001, citationCount: 3, authors: [{ name: 'Doe, J' }] },
  ]);
});

test('quotes that a spreadsheet added are taken off', async () => {
  const { papers } = await read(
    lines('UT\tPY\tTI\tAU', 'WOS:1\t2001\t"Pots"\t"Doe, J"', 'WOS:2\t2001\t"A ""pot"""\t'),
  );
  expect(papers).toMatchObject([{ title: '"Pots"', authors: [{ name: 'Doe, J' }] }, { title: 'A "pot"' }]);
});

test('the field of the concepts can be chosen, and the choice is recorded', async () => {
  const { papers, choices } = await read(PLAIN, { concepts: ['wc'] });
  expect([papers[0].concepts, choices]).toEqual([
    [{ name: 'Archaeology', id: 'archaeology' }],
    { 'Web of Science concepts': 'WC' },
  ]);
  await expect(read(PLAIN, { concepts: ['mesh'] })).rejects.toThrow(/Choose among: keywords, DE, ID, WC, SC/);
});

test('a corpus keeps its choice of concepts until the user makes another', async () => {
  const remembered = { 'Web of Science concepts': 'ID, WC' };
  const names = async (concepts?: string[]) =>
    (await read(PLAIN, { remembered, concepts })).papers[0].concepts?.map(({ name }) => name);
  expect(await names()).toEqual(['BRONZE-AGE', 'Archaeology']);
  expect(await names(['DE'])).toEqual(['clay', 'Kiln firing']);
});

test('an escaped ampersand parts no list', async () => {
  const { papers } = await read(plain('FU Pot R&amp;amp;D Fund; Kiln Trust\nPY 2001\nUT WOS:1'));
  expect(papers[0].funders).toEqual(['Pot R&D Fund', 'Kiln Trust']);
});

const [ONE, TWO] = ['0000-0001-0000-0001', '0000-0002-0000-000X'];

test.each([
  ['another order and spelling', 'Doe, Jane A.; Röe, Rex', `ROE, Rex/${TWO}; Doe, J/${ONE}`, [ONE, TWO]],
  ['initials that fit two authors', 'Doe, Jane; Doe, J', `Doe, J/${ONE}`, [undefined, undefined]],
  ['a full name among namesakes', 'Doe, Jane; Doe, John', `Doe, John/${ONE}`, [undefined, ONE]],
  ['another given name', 'Doe, Jane', `Doe, John/${ONE}`, [undefined]],
  ['two profiles for one author', 'Doe, Jane', `Doe, Jane/${ONE}; Doe, J/${TWO}`, [undefined]],
  ['a profile without a name', 'Doe, Jane', `, /${ONE}; /${TWO}`, [undefined]],
])('an ORCID goes only to the author whom it must mean: %s', async (_, authors, ids, expected) => {
  const { papers } = await read(plain(`AF ${authors}\nOI ${ids}\nPY 2001\nUT WOS:1`));
  expect(papers[0].authors?.map(({ orcid }) => orcid)).toEqual(expected);
});

test("an author's address takes its full name from C3, and not its parent's", async () => {
  const { papers } = await read(
    plain(`AF Doe, Jane; Roe, Rex; Poe, Pat
C1 [Doe, Jane] Univ Alpha Northtown, Dept Clay, Land.
   [Roe, Rex] NPI, City, Land.
   [Poe, Pat] Kiln Co, City, Land.
C3 University of Alpha System; University of Alpha Northtown; National Pot Institute
PY 2001
UT WOS:1`),
  );
  expect(papers[0].authors?.map(({ institutions }) => institutions)).toEqual([
    ['University of Alpha Northtown'],
    ['National Pot Institute'],
    undefined,
  ]);
});

test('overlapping exports give one paper, whose keywords and journal are each one node', async () => {
  const record = (count: number) =>
    plain(
      `SO POTS, KILNS AND CLAY\nJ9 POT KILN\nDE Bronze age\nID BRONZE-AGE\nCR A, 1990, POT KILN\n   B, 1991, Pots, Kilns and Clay, V3\nPY 2001\nTC ${count}\nUT WOS:1`,
    );
  const dataset = await corpusOf({ a: record(9), b: record(2) });
  expect([...dataset.citationCounts]).toEqual([9]);
  expect(namesOf(dataset.concepts, 0)).toEqual(['Bronze age']);
  expect(namesOf(dataset.contexts, 0)).toEqual([stringAt(dataset.contexts.names, dataset.venues[0])]);
});

test('the volumes of a series are one context', async () => {
  const volume = (title: string) =>
    `SO ${title}\nJ9 LECT NOTES POTS\nCR A, 1990, LECT NOTES POTS\nPY 2001\nUT WOS:${title}`;
  const { venues, contexts } = await corpusOf({ a: plain(volume('KILNS'), volume('GLAZES')) });
  expect([...venues, ...contexts.ofPaper.items]).toEqual([0, 0, 0, 0]);
});

test('records without an id or a year are reported with their line', async () => {
  const { papers, skips } = await read(plain('PY 2001', 'UT WOS:2'));
  expect(papers).toEqual([]);
  expect(skips).toEqual([
    expect.stringMatching(/^data:3 no id/),
    expect.stringMatching(/^data:7 no publication year/),
  ]);
});

test.each([
  [PLAIN.slice(0, 200), /data:3: The file is cut short.*no end \(ER\)/],
  [PLAIN.slice(0, -2), /cut short: its last line is not EF/],
  [TABBED.slice(0, 200), /data:2: The file is cut short/],
  ['PY\tUT\n2001\tWOS:000000000000001\n2001\tWOS:0000', /data:3: The file is cut short/],
])('a cut file is refused (%#)', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each([
  ['Doe, Jane, 2001, J POTS, V3, P4', 'J POTS', 2001, undefined],
  ['2001, J POTS, P4', 'J POTS', 2001, undefined],
  ['[Anonymous], 2001, POTS 1850, 1900, VSecond', 'POTS 1850, 1900', 2001, undefined],
  ['[张三, Doe J], 2001, [陶器, Acta Pottery], V3', 'Acta Pottery', 2001, undefined],
  ['Doe J, 2001, J POTS, DOI [10.5555/a, DOI 10.5555/b]', 'J POTS', 2001, '10.5555/a'],
  [
    'Doe J, 2001, J POTS, pE12, DOI 10.5555/(SICI)1<2>3.0.CO;2-X',
    'J POTS',
    2001,
    '10.5555/(SICI)1<2>3.0.CO;2-X',
  ],
  ['DOI K, 2001, P NATL ACAD POTS', 'P NATL ACAD POTS', 2001, undefined],
  ['Doe J, IN PRESS J POTS', 'J POTS', undefined, undefined],
  ['J POTS, V4', 'J POTS', undefined, undefined],
  ['Doe J, 2001, V4, P2', undefined, 2001, undefined],
  ['Doe J, 2001, THESIS', undefined, 2001, undefined],
  ['Doe J, 2001', undefined, 2001, undefined],
])('the reference %s', (text, name, year, id) => {
  expect(parseReference(text)).toMatchObject({ context: name && { name }, year, id });
});

test.each([
  ['Doe, Jane, 2001, J POTS, V3, P4', 'Doe, Jane', '3', '4'],
  ['Doe J, 2001, J POTS, V3, pE12, DOI 10.5555/a', 'Doe J', '3', 'E12'],
  ['[Anonymous], 2001, J POTS, V3, ARTN 104', undefined, '3', '104'],
  ['2001, J POTS, P4', undefined, undefined, '4'],
  ['Doe J, 2001, J POTS, V3, PII S0001', 'Doe J', '3', undefined],
])('the author, volume and page of %s', (text, author, volume, page) => {
  expect(parseReference(text)).toMatchObject({ author, volume, page });
});

test('a funder keeps an ampersand that has lost its sign', () => {
  expect(fundersIn('Key Ramp;D Fund [1; 2]; KEY SAMP;T FUND; Base Camp; Kiln Trust')).toEqual([
    'Key R&D Fund',
    'KEY S&T FUND',
    'Base Camp',
    'Kiln Trust',
  ]);
});

import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { scopusFunders } from '../../src/formats/scopus/fields.js';
import { parseReferences } from '../../src/formats/scopus/references.js';
import { read } from './support/read.js';

const ROW = {
  Authors: 'Doe J., Roe Jr. R.',
  'Author(s) ID': '11;22;',
  Title: 'Pots, and pans',
  Year: '2001',
  'Source title': 'Journal of Pots',
  'Cited by': '',
  Affiliations: 'Institute of Clay, Alpha University, Town; Beta Museum, City',
  'Author Keywords': 'clay; kilns',
  'Index Keywords': 'Pottery',
  'Funding Details': 'Pot Fund,\u00a0PF: 123; 2001/456',
  'Funding Text 1': 'Thanks.',
  References: 'Poe, P., On clay (1999) J. Pots, 1 (2), pp. 3-4; Personal communication',
  'Abbreviated Source Title': 'J. Pots',
  'Document Type': 'Article',
  EID: '2-s2.0-1',
};
const PAPER = {
  source: 'scopus',
  id: '2-s2.0-1',
  year: 2001,
  title: 'Pots, and pans',
  citationCount: 0,
  venue: { name: 'Journal of Pots', abbreviations: ['J. Pots'] },
  documentTypes: ['Article'],
  authors: [
    { name: 'Doe J.', id: '11' },
    { name: 'Roe Jr. R.', id: '22' },
  ],
  concepts: [{ name: 'clay' }, { name: 'kilns' }, { name: 'Pottery' }],
  references: [
    { context: { name: 'J. Pots', isTyped: true }, year: 1999, author: 'Poe, P.', volume: '1', page: '3' },
    {},
  ],
  funders: ['Pot Fund'],
  institutions: ['Alpha University', 'Beta Museum'],
};

const csv = (row: object) => stringify([row], { header: true, bom: true });

test('an older export, where a blank count is 0, with its parse rate', async () => {
  const { papers, tallies } = await read(csv(ROW));
  expect(papers).toEqual([PAPER]);
  expect(tallies).toEqual({
    'Scopus references that name a source': 1,
    'Scopus references that name no source': 1,
    'Scopus table, columns not read ("Funding Text 1")': 1,
  });
});

test('rows with more or fewer funding cells than the header are put straight', async () => {
  const cells = Object.values(ROW);
  const text = stringify([Object.keys(ROW), cells.toSpliced(11, 0, 'More thanks.'), cells.toSpliced(10, 1)]);
  expect((await read(text)).papers).toEqual([PAPER, PAPER]);
});

test.each([
  [
    { 'Author full names': 'Doe, Jane (11); Roe, Rex (22)' },
    [
      { name: 'Doe, Jane', id: '11' },
      { name: 'Roe, Rex', id: '22' },
    ],
  ],
  [
    { Authors: 'Doe, J.A., Roe, R.' },
    [
      { name: 'Doe, J.A.', id: '11' },
      { name: 'Roe, R.', id: '22' },
    ],
  ],
  [{ Authors: '[No author name available]', 'Author(s) ID': '[No author id available]' }, []],
])('authors in %j', async (cells, authors) => {
  expect((await read(csv({ ...ROW, ...cells }))).papers[0].authors).toEqual(authors);
});

test('names that cannot be matched to ids are left out, and the report says so', async () => {
  const { papers, tallies } = await read(csv({ ...ROW, 'Author(s) ID': '11;22;33;' }));
  expect(papers[0].authors).toEqual(['11', '22', '33'].map((id) => ({ name: '', id })));
  expect(Object.keys(tallies)).toContainEqual(expect.stringContaining('known by id alone'));
});

test('an export without counts leaves them unknown, and one kind of keyword can be chosen', async () => {
  const { papers } = await read('EID,Year,Source title,Author Keywords,Index Keywords\n2-s2.0-1,2001,J,a,b', {
    concepts: ['index-keywords'],
  });
  expect(papers).toMatchObject([{ citationCount: undefined, concepts: [{ name: 'b' }] }]);
});

test.each([
  {
    'Doe, J., Roe, R., Pots, pans (1990) and kilns (2001) J. Pots, 3 (4), pp. 5-6. , DOI 10.5555/a': [
      'J. Pots',
      2001,
    ],
    'Doe, J., (2002) Clay: Form, Fire, and Glaze, 7 SE (2), p. 8': ['Clay: Form, Fire, and Glaze', 2002],
    'Roe, R., (2003) A Book of Pots, , Town: Press (1999) reprint': ['A Book of Pots', 2003],
    '(2004), https://example.org, Accessed May': [undefined, undefined],
  },
  {
    'Doe J.; Roe R., Pots, pans; and kilns in Town, Land, J Pots, 3, 4, pp. e5-e6, (2001)': ['J Pots', 2001],
    'Doe J., Roe R., Glazes, Baltic Journal of Clay, Fire and Glaze, 7, SUPPL. 1, (2002)': [
      'Baltic Journal of Clay, Fire and Glaze',
      2002,
    ],
    'Roe R., Undated pots, Kiln Lett, 2, pp. 1-9': ['Kiln Lett', undefined],
    'Roe R., A Book of Pots, (2003)': ['A Book of Pots', 2003],
    'Doe J.; Roe R., (2004)': [undefined, 2004],
  },
])('references in style %#', (cases) => {
  const parsed = parseReferences(Object.keys(cases).join('; '));
  expect(parsed.map(({ context, year }) => [context?.name, year])).toEqual(Object.values(cases));
});

test('a funder may have a number in its name, and a grant alone is no funder', () => {
  const cell =
    'Pots 2030 Programme, P2030: 77001; EP/K012345/1; Grant 12345; Kiln Fund (973 Program); ABCD-12345';
  expect(scopusFunders(cell)).toEqual(['Pots 2030 Programme', 'Kiln Fund (973 Program)']);
});

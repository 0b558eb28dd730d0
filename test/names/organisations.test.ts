import { expect, it } from 'vitest';
import type { Organisation } from '../../src/corpus/records/record.js';
import { paper } from '../support/datasets.js';
import { byPaper, idAt, resolved } from './support.js';

function shown(
  kind: 'funders' | 'institutions',
  names: Organisation[],
  column: 'ids' | 'names' = 'names',
): string[] {
  const { dataset } = resolved(names.map((name, at) => paper(idAt(at), 2000, { [kind]: [name] })));
  return byPaper(dataset, dataset[kind], column);
}

const COUNCIL = 'National Clay Research Council';

it.each([
  'The National Clay Research Coun-cil',
  'National Clay Research Council [12345]',
  'National Clay Research Council under Grant No. AB-1234567',
  'National Clay Research Council  Funding Source: Some Database',
  'NCRC',
  'NCRC grant',
  'NCRC Young Potters',
  'National Clay Research Council Horizon 2030',
  'National Clay Research Council (NCRC) - Canadian government (ABC)',
  'Conseil national de recherches sur les argiles (NCRC)',
  'Young Potters Programme of the National Clay Research Council',
  'National Clay Research Council (NCRC) - Ministry of Pots',
  'National Clay Research Council of Canada',
  'Clay CouncilNational Clay Research Council (NCRC)',
])('the funder "%s" is the council', (name) => {
  const names = [COUNCIL, COUNCIL, COUNCIL, `${COUNCIL} (NCRC)`, `${COUNCIL} (NCRC)`, name];
  expect(new Set(shown('funders', names, 'ids'))).toEqual(new Set(['national clay research council']));
});

it.each([
  [COUNCIL, COUNCIL, COUNCIL, 'Swiss National Clay Research Council'],
  ['Ministry of Clay and Pots, Canada', 'Ministry of Clay and Pots of Japan', 'Ministry of Clay and Pots'],
  ['Clay Foundation of North Province', 'Clay Foundation of South Province'],
  ['Spanish Clay Research Council', 'Catalan Clay Research Council', 'Clay Research Council of Poland'],
  ['American Kiln Society (AKS)', 'Atlantic Kayak School (AKS)', 'AKS'],
])('the funders %s and the others stay apart', (...names) => expect(shown('funders', names)).toEqual(names));

it.each([
  ['Ministry of Clay and Pots of Spain', 'Spanish Ministry of Clay and Pots'],
  ['Clay Research Council of Norway', 'Norwegian Clay Research Council'],
  [
    'Clay Research Council, Hong Kong',
    'Clay Research Council of the Hong Kong Special Administrative Region, China',
  ],
  ['Clay Research Council (CRC), Canada', 'Canadian CRC'],
  ['Fundacao para a Ceramica e a Tecnologia (FCT)', 'Foundation for Ceramics and Technology (FCT)'],
])('the funder %s is also %s', (name, other) =>
  expect(shown('funders', [name, name, other])).toEqual([name, name, name]),
);

it("a programme of another country's body does not take a shared acronym there", () => {
  const [american, chinese] = ['US National Clay Foundation (NCF)', 'Natural Clay Foundation of China'];
  const names = [
    ...Array(4).fill(american),
    ...Array(4).fill('NCF'),
    ...Array(9).fill(chinese),
    'NCF of China',
    'NCF Young Potters, China',
  ];
  expect(shown('funders', names).slice(0, -1)).toEqual([
    ...Array(8).fill(american),
    ...Array(10).fill(chinese),
  ]);
});

it('an institution is one with its abbreviation and acronym, but not with its words in another order', () => {
  const names = [
    'Natl Univ Exampleton',
    'National University of Exampleton (NUE)',
    'NUE',
    'Exampleton National University',
  ];
  expect(shown('institutions', names)).toEqual([names[1], names[1], names[1], names[3]]);
});

it('a university with its words reversed is the same one only if the same people write from both', () => {
  const papers = (name: string, families: string[]) =>
    families.map((family) => ({ institutions: [name], authors: [{ name: `${family}, Pat` }] }));
  const records = [
    ...papers('Northton University', ['Doe', 'Roe', 'Poe']),
    ...papers('Univ Northton', ['Doe', 'Roe']),
    ...papers('Southton University', ['Doe', 'Roe']),
    ...papers('Univ Southton', ['Moe', 'Zoe']),
    ...papers('Univ Southto', ['Loe']),
  ];
  const { dataset } = resolved(records.map((record, at) => ({ ...paper(idAt(at), 2000), ...record })));
  expect([...new Set(byPaper(dataset, dataset.institutions, 'names'))]).toEqual([
    'Northton University',
    'Southton University',
    'Univ Southton',
    'Univ Southto',
  ]);
});

it.each([
  ['Univ Exampleton', 'Univ E Exampleton'],
  ['Inst Clay Anal', 'Korea Inst Clay Anal'],
])('the institution %s is not %s', (...names) => expect(shown('institutions', names)).toEqual(names));

it('ids decide, and a bare name joins an id only if no other has that name', () => {
  const [north, south] = ['North College', 'South College'];
  const names = [
    { name: north, id: 'I1' },
    { name: 'Old North', id: 'I1' },
    north,
    { name: south, id: 'I2' },
    { name: south, id: 'I3' },
    south,
  ];
  expect(shown('institutions', names, 'ids')).toEqual(['I1', 'I1', 'I1', 'I2', 'I3', 'south college']);
});

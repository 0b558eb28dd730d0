import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { idsOf } from '../support/datasets.js';
import { corpusOf, folderOf, lines, read, readAt } from './support/read.js';

const url = (id: string) => `https://openalex.org/${id}`;
const work = (id: string, more = {}) => ({ id: url(id), publication_year: 2001, ...more });
const json = (...values: object[]) => lines(...values.map((value) => JSON.stringify(value)));

const WORK = work('W1', {
  title: 'Braces } in "titles" \\',
  ids: { pmid: 'https://pubmed.ncbi.nlm.nih.gov/7' },
  cited_by_count: 3,
  type: 'article',
  biblio: { volume: '4', first_page: '12' },
  abstract_inverted_index: { Pots: [0, 3], hold: [1], 'pots.': [2], 'break.': [4], '©': [5], Press: [6] },
  primary_location: { source: { id: url('S1'), display_name: 'Pots' } },
  authorships: [
    {
      author: { id: url('A1'), display_name: 'Jane Doe', orcid: 'https://orcid.org/0000-0002-1825-0097' },
      institutions: [{ id: url('I1'), display_name: 'Alpha' }],
    },
    { author: { id: null }, raw_author_name: 'Rex Roe' },
    { author: { id: url('A9999999999') } },
    { author: { id: url('A5317838346') } },
  ],
  grants: [{ funder_display_name: 'Pot Fund' }],
  keywords: [{ id: url('keywords/clay'), display_name: 'Clay' }],
  concepts: [
    { id: url('C1'), display_name: 'Kiln', score: '0.6' },
    { id: url('C2'), display_name: 'Art', score: 0.01 },
  ],
  topics: [{ id: url('T1'), display_name: 'Ceramics' }],
  mesh: ['Q1', 'Q2'].map((qualifier) => ({
    descriptor_ui: 'D1',
    descriptor_name: 'Soil',
    qualifier_ui: qualifier,
  })),
  referenced_works: [url('W2'), url('W4285719527')],
});

test.each(
  Object.entries({
    'JSON Lines': json(WORK),
    'an array': JSON.stringify([WORK], null, 2),
    'API pages': json({ meta: {}, results: [WORK] }, { meta: {}, results: [] }),
    'a zip': zipSync({ 'works.json': strToU8(json([WORK])) }),
  }),
)('%s, without placeholders', async (_, content) => {
  expect((await read(content)).papers).toEqual([
    {
      source: 'openalex',
      id: 'W1',
      year: 2001,
      title: 'Braces } in "titles" \\',
      pmid: '7',
      citationCount: 3,
      venue: { id: 'S1', name: 'Pots' },
      documentTypes: ['article'],
      authors: [
        {
          id: 'A1',
          name: 'Jane Doe',
          orcid: '0000-0002-1825-0097',
          institutions: [{ name: 'Alpha', id: 'I1' }],
        },
        { name: 'Rex Roe', unidentified: true },
      ],
      concepts: [{ name: 'Clay' }],
      references: [{ id: 'W2' }],
      funders: ['Pot Fund'],
      institutions: [{ name: 'Alpha', id: 'I1' }],
      abstract: 'Pots hold pots. Pots break.',
      volume: '4',
      page: '12',
    },
  ]);
});

test.each([
  ['mesh', { id: 'D1', name: 'Soil' }],
  ['concepts', { id: 'C1', name: 'Kiln' }],
  ['topics', { id: 'T1', name: 'Ceramics' }],
])('concepts from %s', async (field, concept) => {
  const { papers, choices } = await read(json(WORK), { concepts: [field] });
  expect([papers[0].concepts, choices]).toEqual([[concept], { 'OpenAlex concepts': field }]);
});

test('only a record from before keywords falls back on concepts', async () => {
  const { papers } = await read(json({ ...WORK, keywords: undefined }, { ...WORK, keywords: [] }));
  expect(papers.map(({ concepts }) => concepts)).toEqual([[{ id: 'C1', name: 'Kiln' }], []]);
});

test('a snapshot folder is read for its works', async () => {
  const { files } = await readAt(
    folderOf({
      'data/authors/updated_date=2024-01-01/part_0000.gz': gzipSync(json({ id: url('A1') })),
      'data/merged_ids/works/2024-01-01.csv.gz': gzipSync('merge_date,id,merge_into_id\n'),
      'data/works/manifest': '{"entries": []}',
      'data/works/updated_date=2024-01-01/part_0000.gz': gzipSync(json(WORK)),
    }),
  );
  expect(files.map((file) => ('records' in file ? file.records : 'ignored'))).toEqual([
    'ignored',
    'ignored',
    'ignored',
    1,
  ]);
});

test('an xpac work is skipped by default, yet places references, also by its older host_venue', async () => {
  const xpac = json(work('W2', { is_xpac: true, host_venue: { id: url('V2'), display_name: 'Pans' } }));
  const dataset = await corpusOf({ a: json(WORK), b: xpac });
  expect([dataset.years.length, idsOf(dataset.contexts, 0)]).toEqual([1, ['S2']]);
  expect((await read(xpac, { includeXpac: true })).papers).toHaveLength(1);
});

test("the website's table", async () => {
  const { papers } = await read(
    lines(
      'id,display_name,publication_year,authorships.author.id,authorships.author.display_name,primary_location.source.id,primary_topic.display_name,referenced_works',
      `${url('W1')},Pots,2001,|${url('A1')},Rex Roe|Jane Doe,${url('S1')},Ceramics,${url('W2')}|${url('W3')}`,
    ),
  );
  expect(papers).toMatchObject([
    {
      id: 'W1',
      year: 2001,
      title: 'Pots',
      venue: { id: 'S1' },
      authors: [
        { name: 'Rex Roe', unidentified: true },
        { name: 'Jane Doe', id: 'A1' },
      ],
      concepts: [{ name: 'Ceramics' }],
      references: [{ id: 'W2' }, { id: 'W3' }],
    },
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findNode } from '../../src/analyses/search/find-node.js';
import { nearestNodes, searchNodes } from '../../src/analyses/search/search-nodes.js';
import { prepareSearch } from '../../src/analyses/search/prepare-search.js';
import { searchPapers } from '../../src/analyses/search/search-papers.js';
import { findTexts, wordsOf } from '../../src/analyses/search/find-texts.js';
import { bySegment, segmentOf, TEXTS_A_SEGMENT } from '../../src/analyses/search/word-index.js';
import { NONE } from '../../src/corpus/columns/lists.js';
import { foldName } from '../../src/corpus/records/names.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { paper } from '../support/datasets.js';
import { ask, untrainedView } from '../support/views.js';
import { resolved } from './support.js';

const JOURNAL = { name: 'The Journal of Examples', abbreviations: ['J EX'] };
const { dataset } = resolved([
  paper('1', 2000, {
    title: 'Über neural networks',
    citationCount: 9,
    doi: '10.5555/ABC',
    pmid: '777',
    abstract: 'On kilns.',
    venue: JOURNAL,
    authors: ['Döe, Jane', 'Roe, R', { name: 'Poe, Pat', id: 'A1' }],
    concepts: ['Neural networks', 'Networks', { name: 'Tea', id: 'D1' }],
    cites: ['Example Book'],
    funders: ['Trust', 'Council'],
  }),
  paper('2', 2001, {
    title: 'Neural networks',
    authors: ['Roe, Y', { name: 'Poe, Pat', id: 'A2' }],
    concepts: ['Neural networks', 'Subnetworks'],
    cites: ['Example Book', 'J EX'],
    funders: ['Council'],
  }),
  paper('3', 2002, { title: '深度神经网络', authors: ['Roe, Y'], cites: ['Example Book', 'NATL CLAY TEST'] }),
  ...['Moe, Greta M.', 'Moe, Greta M.', 'Moe, Gus', 'Noe, GM'].map((name, at) =>
    paper(`m${at}`, 2003, { authors: [{ name, id: name }] }),
  ),
  paper('m4', 2003, { authors: [{ name: 'Moe, Greta', id: 'fragment', orcid: '0000-0000-0000-0001' }] }),
]);
const view = untrainedView(dataset);

test.each([
  ['searchConcepts(text: "NET")', ['Neural networks', 'Networks']],
  ['searchConcepts(text: "networks")', ['Networks', 'Neural networks']],
  ['searchConcepts(text: "net neu")', ['Neural networks']],
  ['searchConcepts(first: 1)', ['Neural networks']],
  ['searchConcepts(first: 0)', []],
  ['searchAuthors(text: "jane do")', ['Döe, Jane']],
  ['searchAuthors(text: "Roe, R")', ['Roe, R', 'Roe, Y']],
  ['searchAuthors(text: "Rex Roe")', ['Roe, R']],
  ...['Greta Moe', 'Moe, Greta', 'moe greta'].map((text) => [
    `searchAuthors(text: "${text}")`,
    ['Moe, Greta M.', 'Moe, Greta'],
  ]),
  ...['Moe GM', 'moe gm', 'G. M. Moe'].map((text) => [
    `searchAuthors(text: "${text}")`,
    ['Moe, Greta M.', 'Moe, Gus', 'Moe, Greta'],
  ]),
  ...['Greta M. Noe', 'Noe, Greta', 'Noe GM'].map((text) => [`searchAuthors(text: "${text}")`, ['Noe, GM']]),
  ['searchAuthors(text: "https://orcid.org/0000-0000-0000-0001")', ['Moe, Greta']],
  ['searchConcepts(text: "nueral networks")', ['Neural networks']],
  ['searchContexts(text: "National Clay Testing")', ['NATL CLAY TEST']],
  ['searchContexts(text: "ex")', ['Example Book', JOURNAL.name]],
  ['venues(text: "ex")', [JOURNAL.name]],
  ['attributeValues(attribute: FUNDER)', ['Council', 'Trust']],
])('%s', async (field, names) => {
  const { found } = await ask(view, `found: ${field} { name }`);
  expect(found.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['uber', '1'],
  ['neural', '12'],
  ['Neural Networks', '21'],
  ['神经', '3'],
  ['10.5555/abc', '1'],
  ['https://doi.org/10.5555/ABC', '1'],
  ['PMID: 777', '1'],
  ['777', '1'],
  [' m4 ', 'm4'],
  ['uber netwroks', '1'],
  ['kilns', ''],
])('titles with "%s"', async (text, ids) => {
  const { found } = await ask(view, `found: searchPapers(text: "${text}") { id }`);
  expect(found.map(({ id }) => id).join('')).toBe(ids);
});

test.each([
  ['concepts', 'D1', 'D1'],
  ['concepts', 'TEA', 'D1'],
  ['concepts', 'neural-networks', 'neural networks'],
  ['concepts', 'Neural Network', 'neural networks'],
  ['concepts', 'neural', null],
  ['contexts', 'Jour. Exam.', 'j ex'],
  ['contexts', 'Journal of Exercise', null],
  ['contexts', 'National Clay Testing', 'natl clay test'],
  ['funders', 'The Council [grant 12345]', 'council'],
  ['contexts', 'Journal of examples', 'j ex'],
  ['authors', 'Jane Doe', 'doe, jane'],
  ['authors', 'doe jane', 'doe, jane'],
  ['authors', 'Pat Poe', null],
] as const)('among %s, "%s" is %s', (facet, text, id) => {
  const node = findNode(dataset, dataset[facet], text);
  expect(node === NONE ? null : stringAt(dataset[facet].ids, node)).toBe(id);
});

test('abstracts are searched when asked for', async () => {
  expect(await ask(view, 'searchPapers(text: "neural kiln", inAbstracts: true) { id }')).toEqual({
    searchPapers: [{ id: '1' }],
  });
});

test('a node is found by a spelling, and tells its other names', async () => {
  expect(
    await ask(
      view,
      'context(id: "J. Ex.") { spellings { name useCount reason } } author(id: "fragment") { orcid }',
    ),
  ).toEqual({
    context: { spellings: [{ name: 'J EX', useCount: 1, reason: 'stated by the source' }] },
    author: { orcid: '0000-0000-0000-0001' },
  });
  await expect(ask(view, 'author(id: "Pat Poe") { id }')).rejects.toThrow('such as "A1" or "A2"');
});

test('a name that several authors share is refused with their ids', async () => {
  await expect(ask(view, 'papers(filter: { authors: "Pat Poe" }) { totalCount }')).rejects.toThrow(
    '2 authors are called "Pat Poe". Give an id, such as "A1" or "A2".',
  );
});

test.each([
  ['concepts', 'Nueral netwroks', 'Neural networks'],
  ['authors', 'Jayne Doe', 'Döe, Jane'],
  ['contexts', 'jour exam', JOURNAL.name],
] as const)('the nearest of %s to "%s"', (facet, text, name) => {
  expect(nearestNodes(dataset[facet], text, 1).map((node) => stringAt(dataset[facet].names, node))).toEqual([
    name,
  ]);
});

test('a corpus of an older release, which stored no spellings, is searched by its names', () => {
  const { ids, names, ofPaper, identifiedBy, isAmbiguous } = dataset.authors;
  const released = { ...dataset, authors: { ids, names, ofPaper, identifiedBy, isAmbiguous } };
  expect([
    findNode(released, released.authors, 'Jane Doe'),
    searchNodes(released, released.authors, 'Doe J', 5),
  ]).toEqual([0, [0]]);
});

test('search finds what reading every title finds', () => {
  const text = fc.string({ unit: fc.constantFrom(..."abB9 -'&éß"), maxLength: 9 });
  const findsAlike = fc.property(fc.array(text, { maxLength: 9 }), text, (titles, asked) => {
    const words = wordsOf(asked).filter((word) => /\w/.test(word));
    const holds = (title: string) =>
      words.every((word) =>
        foldName(title)
          .split(' ')
          .some((own) => own.startsWith(word)),
      );
    const found: number[] = [];
    findTexts([segmentOf(0, titles.length, (at) => titles[at])], words, 'NONE', (at) => found.push(at));
    expect(found).toEqual([...titles.keys()].filter((at) => holds(titles[at])));
  });
  fc.assert(findsAlike, { seed: 1, numRuns: 150 });
});

test('texts are found past the first segment', () => {
  const index = bySegment(TEXTS_A_SEGMENT + 2, (start, end) =>
    segmentOf(start, end, (at) => (at % TEXTS_A_SEGMENT === 1 ? 'kiln' : '')),
  );
  const found: number[] = [];
  findTexts(index, ['kiln'], 'NONE', (at) => found.push(at));
  expect(found).toEqual([1, TEXTS_A_SEGMENT + 1]);
});

test('the index of unchanged titles is kept from the import before', () => {
  const [first, same, changed] = ['Kilns', 'Kilns', 'Pots'].map(
    (title) => resolved([paper('p', 2000, { title })]).dataset,
  );
  prepareSearch(first);
  for (const later of [same, changed]) prepareSearch(later, first);
  expect(same['$titleWords'][0]).toBe(first['$titleWords'][0]);
  expect([searchPapers(changed, 'pots', 1), searchPapers(changed, 'kilns', 1)]).toEqual([[0], []]);
});

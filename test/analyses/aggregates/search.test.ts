import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOfNames } from '../../../src/analyses/name-index.js';
import { findNode, nearestNodes, searchPapers } from '../../../src/analyses/search.js';
import { NONE } from '../../../src/corpus/lists.js';
import { foldName } from '../../../src/corpus/names.js';
import { stringAt, StringsBuilder } from '../../../src/corpus/strings.js';
import { datasetOf, paper } from '../../support/datasets.js';
import { ask, untrainedView } from '../../support/views.js';

const JOURNAL = { name: 'The Journal of Examples', abbreviations: ['J EX'] };
const dataset = await datasetOf([
  paper('1', 2000, {
    title: 'Über neural networks',
    citationCount: 9,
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
  paper('3', 2002, { title: '深度神经网络', authors: ['Roe, Y'], cites: ['Example Book'] }),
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
])('titles with "%s"', async (text, ids) => {
  const { found } = await ask(view, `found: searchPapers(text: "${text}") { id }`);
  expect(found.map(({ id }) => id).join('')).toBe(ids);
});

test.each([
  ['concepts', 'D1', 'D1'],
  ['concepts', 'TEA', 'D1'],
  ['concepts', 'neural-networks', 'neural networks'],
  ['concepts', 'neural', null],
  ['contexts', 'Journal of examples', 'j ex'],
  ['authors', 'Jane Doe', 'doe, jane'],
  ['authors', 'doe jane', 'doe, jane'],
  ['authors', 'Pat Poe', null],
] as const)('among %s, "%s" is %s', (facet, text, id) => {
  const node = findNode(dataset, dataset[facet], text);
  expect(node === NONE ? null : stringAt(dataset[facet].ids, node)).toBe(id);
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

test('the index folds a name as `foldName` does', async () => {
  const names = fc.string({ unit: fc.constantFrom(..."aZ9 -.'&+éß神") }).filter((name) => /[aZ9]/.test(name));
  const foldsAlike = fc.property(fc.array(names), (some) => {
    const builder = new StringsBuilder();
    for (const name of some) builder.add(name);
    const folded = indexOfNames(builder.finish()).names;
    expect(some.map((_, at) => stringAt(folded, at))).toEqual(some.map(foldName));
  });
  await fc.assert(foldsAlike, { seed: 1 });
});

test('search finds what reading every title finds', async () => {
  const phrase = fc.array(fc.stringMatching(/^[ab]{1,3}$/), { minLength: 1, maxLength: 3 });
  const findsAlike = fc.asyncProperty(fc.array(phrase, { maxLength: 9 }), phrase, async (titles, words) => {
    const corpus = await datasetOf(
      titles.map((title, at) => paper(`${at}`, 2000, { title: title.join(' ') })),
    );
    const holds = (title: string[]) => words.every((word) => title.some((own) => own.startsWith(word)));
    expect(searchPapers(corpus, words.join(' '), 10).sort()).toEqual(
      [...titles.keys()].filter((at) => holds(titles[at])),
    );
  });
  await fc.assert(findsAlike, { seed: 1, numRuns: 200 });
});

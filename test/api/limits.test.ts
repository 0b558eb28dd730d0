import fc from 'fast-check';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { CorpusView } from '../../src/analyses/model/view.js';
import { Engine } from '../../src/api/execution/engine.js';
import { runQuery } from '../../src/api/execution/run-query.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { examplesForAnyCorpus } from '../support/examples.js';
import { sourceOf, testServer, type TestServer } from '../support/server.js';
import { syntheticView } from '../support/views.js';

let view: CorpusView;
let server: TestServer;
beforeAll(async () => {
  view = await syntheticView(1500);
  server = await testServer({ source: sourceOf([view]) });
});
afterAll(() => server.stop());

const times = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index));
const inCorpus = (selection: string, parameters = '') =>
  `query${parameters} { corpus(name: "test") { ${selection} } }`;
const fanOut = (levels: number, first: number | null) =>
  inCorpus(`${`papers(first: ${first}) { nodes { authors { `.repeat(levels)} id ${'} } } '.repeat(levels)}`);

const SCORES = ['content', 'context', 'career', 'team', 'expedition']
  .map((measure) => `${measure} { score percentile adjustedPercentile size unscoredReason }`)
  .join(' ');
const WHOLE_PAPER = `id title year citationCount isHit venue { id } authors { id name } concepts { id name }
  contexts { id name } novelty { ${SCORES} }`;
const SETS = inCorpus(
  'combinations(hypergraph: CONTENT, year: 2015, sets: $sets) { novelty unknown }',
  '($sets: [[ID!]!]!)',
);
const PORTFOLIO = inCorpus('portfolio(filter: { ids: $ids }) { unmatchedIds }', '($ids: [ID!])');
const DRAFT = inCorpus('draft(concepts: [$name]) { year }', '($name: String!)');
const DOUBLING = times(30, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`).join(' ');

describe('a request past a limit is refused, and the limit is named', () => {
  test.each<[string, string, () => [string, object?]]>([
    ['body', 'a long string', () => ['{ __typename }', { text: 'x'.repeat(16_000_000) }]],
    [
      'tokens',
      'a long inline list',
      () => [inCorpus(`papers(filter: { ids: [${'1 '.repeat(100_000)}] }) { totalCount }`)],
    ],
    ['depth', 'nested fields', () => [fanOut(7, 1)]],
    ['depth', 'nesting that overflows the parser', () => ['{a'.repeat(30_000)]],
    [
      'depth',
      'nested variables',
      () => ['{ __typename }', { deep: JSON.parse('['.repeat(50) + ']'.repeat(50)) }],
    ],
    ['selections', 'one field repeated', () => [`{ ${'__typename '.repeat(5001)} }`]],
    [
      'selections',
      'fragments that double',
      () => [`{ ...f0 } ${DOUBLING} fragment f30 on Query { __typename }`],
    ],
    [
      'selections',
      'an unused fragment',
      () => [`{ __typename } fragment f on Query { ${'a '.repeat(5001)} }`],
    ],
    ['aliases', 'many aliases', () => [`{ ${times(501, (n) => `a${n}: __typename`).join(' ')} }`]],
    ['listLength', 'many ids', () => [PORTFOLIO, { ids: times(100_001, String) }]],
    ['values', 'many sets', () => [SETS, { sets: times(1000, () => times(501, String)) }]],
    ['nameLength', 'a name of 300 KB in a draft', () => [DRAFT, { name: 'word '.repeat(60_000) }]],
    ['nameLength', 'a long literal', () => [inCorpus(`searchPapers(text: "${'x'.repeat(1001)}") { id }`)]],
    ['pageSize', 'a literal', () => [inCorpus('papers(first: 1001) { totalCount }')]],
    ['pageSize', 'a default', () => [inCorpus('papers(first: $n) { totalCount }', '($n: Int = 1001)')]],
    ['cost', 'a fan-out through authors', () => [fanOut(3, 50)]],
    ['cost', 'the same with `first: null`', () => [fanOut(3, null)]],
    [
      'cost',
      'a fan-out beside a negative page',
      () => [fanOut(3, 50).replace('{ papers', '{ none: papers(first: -2000000000) { totalCount } papers')],
    ],
    [
      'cost',
      'many searches',
      () => [inCorpus('papers(first: 1000) { nodes { concepts { neighbours { similarity } } } }')],
    ],
  ])('%s: %s', async (limit, _, request) => {
    const response = await server.post(...request());
    expect(response).toMatchObject({ status: limit === 'body' ? 413 : 400, code: 'LIMIT_EXCEEDED', limit });
    expect(response.json).not.toHaveProperty('data');
  });

  test('a query that passed once is weighed again with other numbers', async () => {
    const page = inCorpus('papers(first: $n) { totalCount }', '($n: Int)');
    expect((await server.post(page, { n: 1000 })).status).toBe(200);
    expect((await server.post(page, { n: 1001 })).limit).toBe('pageSize');
  });

  test('a query that passed once is checked again with a longer name', async () => {
    const text = inCorpus('paper(id: $id) { id }', '($id: ID!)');
    expect((await server.post(text, { id: 'x'.repeat(1000) })).status).toBe(200);
    expect((await server.post(text, { id: 'x'.repeat(1001) })).limit).toBe('nameLength');
  });

  test('only the operation that runs is weighed', async () => {
    const text = `query Cheap { __typename } ${fanOut(3, 50).replace('query', 'query Dear')}`;
    const run = (name?: string) => runQuery(sourceOf([view]), text, {}, { operationName: name });
    expect(await run('Cheap')).toEqual({ data: { __typename: 'Query' } });
    expect((await run('Dear')).errors?.[0].extensions?.limit).toBe('cost');
    expect((await run()).errors?.[0].message).toContain('Cheap, Dear');
    expect(await server.post(text)).toMatchObject({ status: 400, code: 'BAD_USER_INPUT', json: await run() });
  });
});

describe('real use is within the limits', () => {
  test.each<[string, () => [string, object?]]>([
    ['1,000 papers with every score', () => [inCorpus(`papers(first: 1000) { nodes { ${WHOLE_PAPER} } }`)]],
    ['500 sets of 500 ids', () => [SETS, { sets: times(500, () => times(500, String)) }]],
    [
      'a portfolio of 50,000 DOIs',
      () => [PORTFOLIO, { ids: times(50_000, (n) => `https://doi.org/10.5555/journal.example.${n}`) }],
    ],
    ["the papers of a page's authors", () => [fanOut(2, 20)]],
  ])('%s', async (_, request) => {
    const { json } = await server.post(...request());
    expect(json.errors).toBeUndefined();
  });

  test('introspection with every option', async () => {
    const options = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true };
    const { json } = await server.post(getIntrospectionQuery(options));
    expect(buildClientSchema(json.data).getType('Paper')).toBeDefined();
  });

  // The first runs of a query are by graphql-js and the later ones by graphql-jit; the server's may be on a thread.
  test.each(examplesForAnyCorpus)('examples/$name, with one result however it is run', async ({ text }) => {
    const variables = { corpus: 'test' };
    const served = await server.post(text, variables);
    expect(served.json.errors).toBeUndefined();
    for (let run = 0; run < 3; run++)
      expect(JSON.stringify(await runQuery(sourceOf([view]), text, variables))).toBe(served.content);
  });
});

test('a compiled query answers any variables as a fresh one does', async () => {
  const source = sourceOf([view]);
  const text = inCorpus(
    `paper(id: $id) { name: title id @skip(if: $skip) novelty { by(measure: $measure) { score } } }
     papers(first: $first, filter: { fromYear: $year }) { totalCount nodes { ${WHOLE_PAPER} } }`,
    '($id: ID!, $skip: Boolean! = false, $measure: Measure! = TEAM, $first: Int, $year: Int)',
  );
  const usual = <Value>(value: fc.Arbitrary<Value>) =>
    fc.oneof(
      { weight: 6, arbitrary: value },
      fc.constantFrom(undefined, null, 1.5, -1, 2 ** 31, '3', true, [], {}),
    );
  const anyVariables = fc.record({
    id: usual(fc.nat(1499).map((paper) => stringAt(view.dataset.ids, paper))),
    skip: usual(fc.boolean()),
    measure: usual(fc.constantFrom('CONTENT', 'CAREER')),
    first: usual(fc.nat(3)),
    year: usual(fc.integer({ min: 1995, max: 2030 })),
  });
  let runs = 0;
  const agree = fc.asyncProperty(anyVariables, async (record) => {
    const variables = JSON.parse(JSON.stringify(record));
    const wanted = await runQuery(source, `${text} # ${runs++}`, variables);
    expect(await runQuery(source, text, variables)).toEqual(wanted);
  });
  await fc.assert(agree, { seed: 1, numRuns: 100 });
});

const engine = new Engine();

test.each([
  ['one paper', false, inCorpus(`paper(id: "1") { ${WHOLE_PAPER} }`)],
  [
    'a page of some years',
    false,
    inCorpus(`papers(filter: { fromYear: 2010 }) { nodes { ${WHOLE_PAPER} } }`),
  ],
  ['a long page', true, inCorpus(`papers(first: 500) { nodes { ${WHOLE_PAPER} } }`)],
  ['a sorted page', true, inCorpus('papers(orderBy: { by: CITATIONS }) { totalCount }')],
  ['a filtered page', true, inCorpus('papers(filter: { labels: ["prize"] }) { totalCount }')],
  ['deciles', true, inCorpus('noveltyDeciles(measure: TEAM) { excludedCount }')],
  ["an author's arrivals", true, inCorpus('author(id: "1") { arrivals(order: FURTHEST) { year } }')],
  ["an author's career", true, inCorpus('author(id: "1") { career { year } }')],
  ["the co-authors of a paper's authors, who may be thousands", true, fanOut(2, 1)],
])('%s: heavy is %s', (_, isHeavy, text) => {
  expect([engine.validate({ text }), engine.isHeavy({ text })]).toEqual([{}, isHeavy]);
});

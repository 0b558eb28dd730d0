import type { ApolloServerPlugin } from '@apollo/server';
import { GraphQLError } from 'graphql';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { datasetOf, paper } from '../support/datasets.js';
import { sourceOf, testServer } from '../support/server.js';
import { untrainedView } from '../support/views.js';

let events: string[] = [];
const note = async (event: string) => void events.push(event);

/** As Apollo's manual would write it. */
const plugin: ApolloServerPlugin = {
  requestDidStart: async () => ({
    parsingDidStart: () => note('parse'),
    validationDidStart: () => note('validate'),
    async didResolveOperation({ operationName }) {
      await note(`resolve ${operationName}`);
      if (operationName === 'Secret')
        throw new GraphQLError('No.', { extensions: { code: 'FORBIDDEN', http: { status: 403 } } });
    },
    async executionDidStart() {
      await note('execute');
      return { willResolveField: ({ info }) => void note(info.fieldName) };
    },
    didEncounterErrors: ({ errors }) => note(`error ${errors[0].extensions.code}`),
    async willSendResponse({ operationName, response: { body } }) {
      if (operationName !== 'Edited' || body.kind !== 'single') return;
      const { corpus } = body.singleResult.data as { corpus: { name: string } };
      body.singleResult.extensions = { was: corpus.name };
      corpus.name = 'edited';
    },
  }),
};

const view = untrainedView(await datasetOf([paper('a', 2000)]));
const server = await testServer({ source: sourceOf([view]), plugins: [plugin] });
beforeEach(() => void (events = []));
afterAll(() => server.stop());

const HEAVY = 'papers(orderBy: { by: YEAR }) { totalCount }';

test('a plugin sees each step of a query, also once it is cached and compiled', async () => {
  const steps = ['resolve Name', 'execute', 'corpus', 'name'];
  for (let run = 0; run < 4; run++) await server.post('query Name { corpus(name: "test") { name } }');
  expect(events).toEqual(['parse', 'validate', ...steps, ...steps, ...steps, ...steps]);
});

test.each([
  ['light', '', {}],
  ['heavy', HEAVY, { papers: { totalCount: 1 } }],
])('a plugin reads and changes the result of a %s query', async (_, selection, rest) => {
  const { json } = await server.post(
    `query Edited { corpus(name: "test") { name ${selection} } __typename }`,
  );
  expect(json).toEqual({
    data: { corpus: { name: 'edited', ...rest }, __typename: 'Query' },
    extensions: { was: 'test' },
  });
});

test('a plugin refuses a query', async () => {
  expect(await server.post('query Secret { __typename }')).toMatchObject({ status: 403, code: 'FORBIDDEN' });
  expect(events).not.toContain('execute');
});

test.each([
  ['{', 'GRAPHQL_PARSE_FAILED'],
  ['{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
  ['{ corpus(name: "test") { papers(first: 1001) { totalCount } } }', 'LIMIT_EXCEEDED'],
  ['{ corpus(name: "test") { papers(orderBy: { by: NOVELTY }) { totalCount } } }', 'BAD_USER_INPUT'],
])('a plugin is told of the error in %s', async (text, code) => {
  await server.post(text);
  expect(events.at(-1)).toBe(`error ${code}`);
});

test('a long query is validated on a thread, and not again by Apollo', async () => {
  const { json } = await server.post(`query Long { ${'__typename '.repeat(301)} }`);
  expect([json, events]).toEqual([{ data: { __typename: 'Query' } }, ['resolve Long', 'execute']]);
});

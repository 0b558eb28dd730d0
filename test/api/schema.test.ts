import {
  assertObjectType,
  isEnumType,
  isScalarType,
  isUnionType,
  Kind,
  parse,
  type OperationDefinitionNode,
} from 'graphql';
import { describe, expect, it } from 'vitest';
import { RequestContext } from '../../src/api/context.js';
import { Engine } from '../../src/api/execution/engine.js';
import { runQuery } from '../../src/api/execution/run-query.js';
import { createSchema } from '../../src/api/schema.js';
import { rivalNames } from '../../src/measures/rivals/index.js';
import { examples, examplesForAnyCorpus } from '../support/examples.js';
import { sourceOf } from '../support/server.js';
import { unanswered } from '../support/unanswered.js';
import { ask, syntheticView, untrainedView } from '../support/views.js';

it('describes every type, field and enum value', () => {
  const types = Object.values(createSchema().getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const undescribed = types.flatMap((type) => {
    const members = isEnumType(type)
      ? type.getValues()
      : isScalarType(type) || isUnionType(type)
        ? []
        : Object.values(type.getFields());
    return [type, ...members]
      .filter(({ description }) => !description)
      .map(({ name }) => `${type.name}.${name}`);
  });
  expect(undescribed).toEqual([]);
});

const view = await syntheticView(2000, {
  rivals: { names: rivalNames(['all', 'transformer']), transformerYears: [2008] },
});
const source = sourceOf([view, untrainedView(view.dataset, 'untrained')]);

/** The one example that says nothing until it is given names. */
async function variablesOf(example: string) {
  if (example !== 'score-draft.graphql') return {};
  const { papers } = await ask(
    view,
    `papers(orderBy: { by: NOVELTY, measure: TEAM }, first: 1) {
      nodes { venue { id } concepts { id } contexts { id } authors { id } } }`,
  );
  const { venue, ...lists } = papers.nodes[0];
  const ids = Object.entries<{ id: string }[]>(lists).map(([name, nodes]) => [
    name,
    nodes.map(({ id }) => id),
  ]);
  return { venue: venue.id, ...Object.fromEntries(ids) };
}

describe.each(examples)('examples/$name', ({ text }) => {
  it('is a named query that requires only $corpus', () => {
    const query = parse(text).definitions.find(
      ({ kind }) => kind === Kind.OPERATION_DEFINITION,
    ) as OperationDefinitionNode;
    const required = query.variableDefinitions?.filter(
      ({ type, defaultValue }) => type.kind === Kind.NON_NULL_TYPE && !defaultValue,
    );
    expect([query.name?.value, required?.map(({ variable }) => variable.name.value)]).toEqual([
      expect.any(String),
      ['corpus'],
    ]);
  });
});

describe.each(examplesForAnyCorpus)('examples/$name', ({ name, text }) => {
  it('has a value in every field that it selects', async () => {
    const { data, errors } = await runQuery(source, text, {
      corpus: view.name,
      ...(await variablesOf(name)),
    });
    expect(errors).toBeUndefined();
    expect(unanswered({ ...data })).toEqual([]);
  });

  it('runs before the corpus is trained', async () => {
    const { data, errors } = await runQuery(source, text, { corpus: 'untrained' });
    expect(errors).toBeUndefined();
    expect(data?.corpus).toBeTruthy();
  });
});

it('notices a resolver that is broken on purpose', async () => {
  const engine = new Engine();
  assertObjectType(engine.schema.getType('Paper')).getFields().title.resolve = () => null;
  const text = '{ corpus(name: "test") { papers { nodes { id title } } } }';
  const { data } = await engine.answer({ text }, new RequestContext(source));
  expect(unanswered({ ...data })).toEqual(['corpus.papers.nodes.title']);
});

it('counts a field as unanswered if it is null or empty in every row', () => {
  const rows = [
    { some: null, none: null, lists: [], nulls: [null] },
    { some: 0, none: null, lists: [], nulls: [null] },
  ];
  expect(unanswered({ corpus: { rows, unscoredReason: null } })).toEqual(
    ['none', 'lists', 'nulls'].map((name) => `corpus.rows.${name}`),
  );
  expect(unanswered({ corpus: null })).toEqual(['corpus']);
});

it("asks through the server's own engine, with its limits", async () => {
  await expect(
    ask(view, `${'papers(first: 1000) { nodes { authors { '.repeat(2)} id ${'} } } '.repeat(2)}`),
  ).rejects.toThrow('for the cost of a query');
});

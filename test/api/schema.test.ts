import { readdirSync, readFileSync } from 'node:fs';
import { isEnumType, isScalarType, isUnionType, Kind, parse, type OperationDefinitionNode } from 'graphql';
import { describe, expect, it } from 'vitest';
import { runQuery } from '../../src/api/execution/run-query.js';
import { createSchema } from '../../src/api/schema.js';
import { rivalNames } from '../../src/measures/rivals/index.js';
import { sourceOf } from '../support/server.js';
import { syntheticView, untrainedView } from '../support/views.js';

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

const view = await syntheticView(2000, { rivals: { names: rivalNames(['all']) } });
const source = sourceOf([view, untrainedView(view.dataset, 'untrained')]);

describe.each(readdirSync('examples').filter((name) => name.endsWith('.graphql')))('examples/%s', (name) => {
  const text = readFileSync(`examples/${name}`, 'utf8');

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

  it.each([view.name, 'untrained'])('answers on the %s corpus', async (corpus) => {
    expect(await runQuery(source, text, { corpus })).toEqual({ data: { corpus: expect.any(Object) } });
  });
});

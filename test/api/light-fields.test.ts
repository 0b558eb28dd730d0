// Nothing can interrupt the main thread. So each field that runs there is asked of a small corpus and of a large one,
// with no index built but those that jobs store, and must read about as many values in both.
import {
  getNamedType,
  isInterfaceType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
  type GraphQLNamedType,
} from 'graphql';
import { expect, test } from 'vitest';
import { Engine } from '../../src/api/execution/engine.js';
import { LIGHT_RESOLVERS, lightFields } from '../../src/api/execution/light-fields.js';
import { createSchema } from '../../src/api/schema.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { prepareDataset, withIndexes } from '../../src/jobs/prepare-indexes.js';
import type { CorpusView } from '../../src/measures/corpus-view.js';
import { datasetOf, paper } from '../support/datasets.js';
import { execute, handView, untrainedView } from '../support/views.js';

const [SMALL, LARGE] = [300, 3000];
const engine = new Engine();

/** One author, concept, venue, funder and institution are on every paper, and every paper cites the first. */
async function crowded(count: number): Promise<CorpusView> {
  const dataset = await datasetOf(
    Array.from({ length: count }, (_, at) =>
      paper(`p${at}`, 2000 + Math.floor((5 * at) / count), {
        title: 'A title',
        doi: `10.5555/${at}`,
        citationCount: at % 50,
        venue: 'J1',
        authors: [
          { id: 'all', name: 'Doe, Jane' },
          { id: `own${at}`, name: 'Roe, Richard' },
        ],
        concepts: ['c1', 'c2', `own${at}`].map((id) => ({ id, name: id })),
        references: [{ id: 'p0' }, { context: { name: 'J1' } }, { context: { name: 'J2' } }],
        funders: ['A fund'],
        institutions: ['A college'],
      }),
    ),
  );
  await prepareDataset(dataset);
  const thetas = ({ ids }: typeof dataset.concepts) => ({
    [stringAt(ids, 0)]: [0.9, 0.1],
    [stringAt(ids, 1)]: [0.2, 0.8],
  });
  const years = [2001, 2002, 2003, 2004, 2005];
  const view = await handView(dataset, {
    years,
    content: thetas(dataset.concepts),
    context: thetas(dataset.contexts),
  });
  return { ...view, model: view.model && withIndexes(view.name, dataset, view.model) };
}

const views = [await crowded(SMALL), await crowded(LARGE)];

/** A copy with nothing derived from it, whose arrays count the values that are read. */
function counting<Value>(
  value: Value,
  meter: { reads: number },
  copies = new Map<unknown, unknown>(),
): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (!copies.has(value)) {
    const entries = () => Object.entries(value).map(([key, child]) => [key, counting(child, meter, copies)]);
    if (ArrayBuffer.isView(value)) copies.set(value, countingArray(value as unknown as Int32Array, meter));
    else
      copies.set(
        value,
        Array.isArray(value) ? entries().map(([, child]) => child) : Object.fromEntries(entries()),
      );
  }
  return copies.get(value) as Value;
}

const TARGET = Symbol('target');
const READ_A_FEW = ['subarray', 'at', 'toString', 'compare', 'readUInt32LE'];

function countingArray(array: Int32Array, meter: { reads: number }): Int32Array {
  return new Proxy(array, {
    get(_, key) {
      const member = key === TARGET ? array : Reflect.get(array, key);
      meter.reads++;
      if (typeof member !== 'function' || key === 'constructor') return member;
      return (...args: unknown[]) => {
        const result = member.apply(
          array,
          args.map((arg) => Object(arg)[TARGET] ?? arg),
        );
        if (key === 'slice') meter.reads += result.length;
        else if (!READ_A_FEW.includes(String(key))) meter.reads += array.length;
        return key === 'subarray' ? countingArray(result, meter) : result;
      };
    },
  });
}

type Field = GraphQLField<unknown, unknown>;

function callOf({ name, args }: Field, { dataset }: CorpusView, paperId: string): string {
  const ids: Record<string, string> = {
    paper: paperId,
    author: stringAt(dataset.authors.ids, dataset.authors.ofPaper.items[0]),
    concept: stringAt(dataset.concepts.ids, 0),
    context: stringAt(dataset.contexts.ids, 0),
  };
  const values: Record<string, string> = {
    name: '"test"',
    id: JSON.stringify(ids[name]),
    hypergraph: 'CONTENT',
    year: '2003',
    ids: `["${ids.concept}"]`,
    sets: `[["${ids.concept}", "${stringAt(dataset.concepts.ids, 1)}"]]`,
    first: '1',
  };
  const given = args.filter((arg) => isRequiredArgument(arg) || arg.name === 'first');
  return given.length === 0
    ? name
    : `${name}(${given.map((arg) => `${arg.name}: ${values[arg.name]}`).join(', ')})`;
}

/** The shortest chain of light fields to each light field. */
function lightPaths(): Map<string, Field[]> {
  const paths = new Map<string, Field[]>();
  const reached = new Map<GraphQLNamedType | undefined, Field[]>([[engine.schema.getType('Query'), []]]);
  for (const [type, path] of reached) {
    if (!isObjectType(type) && !isInterfaceType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const name = `${type.name}.${field.name}`;
      if (
        !lightFields(engine.schema).has(name) ||
        field.astNode?.directives?.some(({ name }) => name.value === 'cost')
      )
        continue;
      paths.set(name, [...path, field]);
      if (!reached.has(getNamedType(field.type))) reached.set(getNamedType(field.type), [...path, field]);
    }
  }
  return paths;
}

async function readsOf(path: Field[], view: CorpusView, paperId: string): Promise<number> {
  const last = isLeafType(getNamedType(path[path.length - 1].type)) ? '' : '{ __typename }';
  const text = path.reduceRight((inner, field) => `{ ${callOf(field, view, paperId)} ${inner} }`, last);
  const meter = { reads: 0 };
  expect((await execute(counting(view, meter), text)).errors, text).toBeUndefined();
  return meter.reads;
}

/** Whether a field reads even one more value for each five more papers. It is asked of the first and the last paper. */
async function grows(path: Field[], [small, large]: CorpusView[]): Promise<boolean> {
  const first = (await readsOf(path, large, 'p0')) - (await readsOf(path, small, 'p0'));
  const last = (await readsOf(path, large, `p${LARGE - 1}`)) - (await readsOf(path, small, `p${SMALL - 1}`));
  return Math.max(first, last) > (LARGE - SMALL) / 5;
}

test.each([
  ['a trained', views],
  ['an untrained', views.map(({ dataset }) => untrainedView(dataset))],
])('no light field works harder in %s corpus ten times the size', async (_, pair) => {
  const growing = [];
  for (const [name, path] of lightPaths()) if (await grows(path, pair)) growing.push(name);
  expect(growing).toEqual([]);
});

test("the count notices a field that does work harder: an author's career", async () => {
  const author = engine.schema.getType('Author');
  const career = isObjectType(author) ? [author.getFields().career] : [];
  expect(await grows([...(lightPaths().get('Corpus.author') ?? []), ...career], views)).toBe(true);
});

test('every listed resolver exists and is checked', () => {
  const listed = Object.entries(LIGHT_RESOLVERS).flatMap(([type, fields]) =>
    fields.map((field) => `${type}.${field}`),
  );
  const paths = lightPaths();
  expect(listed.filter((name) => !paths.has(name))).toEqual([]);
});

test('a resolver that is not listed is heavy', () => {
  const schema = createSchema();
  const corpus = schema.getType('Corpus');
  if (isObjectType(corpus)) corpus.getFields().name.resolve = () => 'new';
  expect([lightFields(engine.schema).has('Corpus.name'), lightFields(schema).has('Corpus.name')]).toEqual([
    true,
    false,
  ]);
});

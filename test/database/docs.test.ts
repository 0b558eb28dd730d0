import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { runQuery } from '../../src/api/execution/run-query.js';
import { silent } from '../../src/common/progress.js';
import { DEMO_CORPUS, prepareDemo } from '../../src/jobs/demo.js';
import { storedCatalog } from '../../src/store/catalog.js';
import { demoExamples, examples } from '../support/examples.js';
import { unanswered } from '../support/unanswered.js';
import { database } from './support.js';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const found = (pattern: RegExp) =>
  pages.flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(pattern), ([, text]) => [page, text]),
  );

const source = storedCatalog(database);

beforeAll(() => prepareDemo(database, silent));

const queries = [...found(/```graphql\n(.*?)```/gs), ...demoExamples.map(({ name, text }) => [name, text])];

it.each(queries)('answers the query in %s from the demo corpus', async (_, query) => {
  const { data, errors } = await runQuery(source, query, { corpus: DEMO_CORPUS }, { database });
  expect(errors).toBeUndefined();
  expect(unanswered({ ...data })).toEqual([]);
});

it.each(examples)('answers examples/$name with Neo4j as it does without', async ({ text }) => {
  const result = await runQuery(source, text, { corpus: DEMO_CORPUS }, { database });
  expect(result.errors).toBeUndefined();
  expect(result).toEqual(await runQuery(source, text, { corpus: DEMO_CORPUS }));
});

it.each(found(/```cypher\n(.*?)```/gs))('answers the Cypher in %s', async (_, cypher) => {
  const rows = await database.read(cypher);
  expect(unanswered({ rows: rows.map((row: unknown[]) => ({ ...row })) })).toEqual([]);
});

it('links only to files and headings that exist', () => {
  const anchorsOf = (path: string) =>
    Array.from(readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = found(/\]\((?!https?:)([^)]+)\)/g).filter(([page, link]) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('has every page that a message or a comment names', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const named = sources.flatMap(
    (name) => readFileSync(join('src', name), 'utf8').match(/docs\/[\w-]+\.md/g) ?? [],
  );
  expect(pages).toEqual(expect.arrayContaining(named));
});

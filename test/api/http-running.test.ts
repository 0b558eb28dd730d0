import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { catalogOf, type CatalogSource } from '../../src/analyses/catalog.js';
import { runQuery } from '../../src/api/execution/run-query.js';
import { ThreadPool } from '../../src/api/execution/threads/pool.js';
import { UserError } from '../../src/common/errors.js';
import { datasetOf, paper } from '../support/datasets.js';
import { sourceOf, testServer, type TestServer } from '../support/server.js';
import { untrainedView } from '../support/views.js';

const team = Array.from({ length: 3000 }, (_, n) => ({ id: `author-${n}`, name: 'Doe, Jane' }));
const view = untrainedView(await datasetOf([paper('Ü1', 2000, { authors: team })]));

const LIGHT = '{ corpus(name: "test") { paperCount } }';
const HEAVY = '{ corpus(name: "test") { papers(orderBy: { by: YEAR }) { nodes { id } } } }';
/** Cheap by its usual list lengths, but 3,000³ authors here. */
const ENDLESS = `{ corpus(name: "test") { paper(id: "Ü1") {
  ${'authors { papers(first: 1) { nodes { '.repeat(3)} id ${'} } } '.repeat(3)} } } }`;

let source: CatalogSource = sourceOf([view]);
let server: TestServer;
beforeAll(async () => void (server = await testServer({ source: () => source(), timeLimit: 5 })));
beforeEach(() => void (source = sourceOf([view])));
afterAll(() => server.stop());

test.each([
  LIGHT,
  HEAVY,
  '{ nothing }',
  '{',
  'mutation { a }',
  '{ corpus(name: "test") { papers(after: "x") { totalCount } } }',
])('HTTP and runQuery agree on %s', async (text) => {
  const { json, code } = await server.post(text);
  expect(code).not.toBe('INTERNAL_SERVER_ERROR');
  expect(json).toEqual(await runQuery(source, text));
});

test('while the database is down, requests and readiness fail; then both recover', async () => {
  source = () => Promise.reject(new UserError('Neo4j cannot be reached.', 'UNAVAILABLE'));
  for (const text of [LIGHT, HEAVY]) {
    const { status, code, json } = await server.post(text);
    expect([status, code, json.errors[0].message]).toEqual([
      503,
      'UNAVAILABLE',
      expect.stringMatching(/^The server or its database is unavailable/),
    ]);
  }
  expect((await server.send('GET', '/readyz')).status).toBe(503);
  expect((await server.send('GET', '/healthz')).status).toBe(200);
  source = sourceOf([view]);
  expect((await server.send('GET', '/readyz')).status).toBe(200);
  expect((await server.post(HEAVY)).json.data.corpus.papers.nodes).toEqual([{ id: 'Ü1' }]);
});

test("a driver's error reaches neither the client nor the log, apart from its code", async () => {
  const code = 'Neo.ClientError.Statement.SyntaxError';
  source = () => Promise.reject(Object.assign(new Error('MATCH (n) RETURN n'), { code }));
  for (const text of [LIGHT, HEAVY]) {
    const response = await server.post(text);
    expect(response.code).toBe('INTERNAL_SERVER_ERROR');
    expect(response.content + server.log.join()).not.toMatch(/MATCH|\.ts:\d/);
  }
  expect(server.log.filter((line) => line.includes(code) && line.includes('"request"'))).toHaveLength(2);
});

test('a runaway query holds up no other, and is stopped at the time limit', async () => {
  let isOver = false;
  const endless = server.post(ENDLESS).finally(() => (isOver = true));
  for (const text of [LIGHT, HEAVY, LIGHT, HEAVY])
    expect((await server.post(text)).json.errors).toBeUndefined();
  expect(isOver).toBe(false);
  expect(await endless).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: 'time' });
});

test('a query that fills its thread is stopped, and the next one runs', async () => {
  const pool = new ThreadPool(source, 100, 80);
  await expect(pool.answer({ text: ENDLESS })).rejects.toMatchObject({ limit: 'memory' });
  expect((await pool.answer({ text: HEAVY })).json).toContain('Ü1');
  await pool.stop();
});

test('threads follow the catalog to a new view', async () => {
  source = sourceOf([untrainedView(await datasetOf([paper('new', 2001)]))]);
  await vi.waitFor(
    async () => expect((await server.post(HEAVY)).json.data.corpus.papers.nodes).toEqual([{ id: 'new' }]),
    { timeout: 60_000 },
  );
});

test('a full queue refuses more', async () => {
  const loading = { ...catalogOf([view]), view: () => new Promise<never>(() => undefined) };
  const pool = new ThreadPool(async () => loading, 1);
  const answers = Array.from({ length: 300 }, () => pool.answer({ text: HEAVY }));
  await expect(Promise.all(answers)).rejects.toMatchObject({ limit: 'queue' });
  expect(pool.waitingCount).toBe(256);
});

test('stopping lets a running request finish, and accepts no more', async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const slowView = vi.fn(async (name: string) => (await released, name === 'test' ? view : null));
  source = async () => ({ names: [], view: slowView });
  const running = server.post(LIGHT);
  await vi.waitFor(() => expect(slowView).toHaveBeenCalled(), { timeout: 60_000 });
  const stopped = server.stop();
  release();
  expect((await running).json).toEqual({ data: { corpus: { paperCount: 1 } } });
  await stopped;
  await expect(server.post(LIGHT)).rejects.toThrow();
});

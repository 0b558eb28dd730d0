import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { catalogOf, type CatalogSource } from '../../src/measures/catalog.js';
import { runQuery } from '../../src/api/execution/run-query.js';
import { LentViews } from '../../src/api/execution/threads/lent-views.js';
import { ThreadPool } from '../../src/api/execution/threads/thread-pool.js';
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
beforeAll(async () => void (server = await testServer({ source: () => source(), timeLimit: 600 })));
beforeEach(() => void (source = sourceOf([view])));
afterAll(() => server.stop());

test.each([
  LIGHT,
  HEAVY,
  '{ nothing }',
  `{ nothing } # ${'long '.repeat(3000)}`,
  `${LIGHT} # ${'long '.repeat(3000)}`,
  HEAVY.replace('orderBy', 'after: "x", orderBy'),
  '{',
  'mutation { a }',
  '{ corpus(name: "test") { papers(after: "x") { totalCount } } }',
])('HTTP and runQuery agree on query %#', async (text) => {
  const { json, code } = await server.post(text);
  expect(code).not.toBe('INTERNAL_SERVER_ERROR');
  expect(json).toEqual(await runQuery(source, text));
});

test('while there is no catalog, requests and readiness fail; then both recover', async () => {
  source = () => Promise.reject(new UserError('Neo4j cannot be reached.', 'UNAVAILABLE'));
  for (const text of [LIGHT, HEAVY]) {
    const { status, code, json } = await server.post(text);
    expect([status, code, json.errors[0].message]).toEqual([
      503,
      'UNAVAILABLE',
      expect.stringMatching(/^This corpus or its database is unavailable/),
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

/** A source whose `asked` counts the views that requests have asked for. The watcher sees no corpus in it. */
function countingSource() {
  const asked = vi.fn(async () => view);
  source = async () => ({ names: [], view: asked });
  return asked;
}

test('a runaway query holds up no other, and is stopped when its client leaves', async () => {
  const asked = countingSource();
  const run = vi.spyOn(ThreadPool.prototype, 'run');
  const leave = new AbortController();
  const body = JSON.stringify({ query: ENDLESS });
  const headers = { 'content-type': 'application/json' };
  const endless = fetch(server.url, { method: 'POST', headers, body, signal: leave.signal });
  await vi.waitFor(() => expect(asked).toHaveBeenCalled(), { timeout: 60_000 });
  for (const text of [LIGHT, HEAVY]) expect((await server.post(text)).json.errors).toBeUndefined();
  leave.abort();
  await expect(endless).rejects.toThrow('aborted');
  await expect(run.mock.results[0].value).rejects.toThrow('The client has left');
  run.mockRestore();
});

test('a runaway query is stopped at the time limit', async () => {
  const hasty = await testServer({
    source: async () => ({ names: [], view: async () => view }),
    timeLimit: 1,
  });
  expect(await hasty.post(ENDLESS)).toMatchObject({ status: 400, code: 'LIMIT_EXCEEDED', limit: 'time' });
  await hasty.stop();
});

test('a thread is given only the views that it is asked about, each once', async () => {
  const lent = new LentViews();
  const other = { ...view, name: 'other' };
  const catalog = catalogOf([view, other]);
  expect(await lent.replyTo({ name: 'test' }, catalog)).toMatchObject({ kind: 'new', id: 1 });
  expect(await lent.replyTo({ name: 'test', keptId: 1 }, catalog)).toEqual({ name: 'test', kind: 'kept' });
  expect([lent.areAmong([view]), lent.areAmong([other])]).toEqual([true, false]);
  const newer = { ...view };
  expect(await lent.replyTo({ name: 'test', keptId: 1 }, catalogOf([newer]))).toMatchObject({
    kind: 'new',
    id: 2,
  });
  expect(lent.areAmong([newer])).toBe(false);

  const replies = vi.spyOn(LentViews.prototype, 'replyTo');
  source = sourceOf([newer, other]);
  for (let run = 0; run < 2; run++) await server.post(HEAVY);
  expect(replies.mock.settledResults.map(({ value }) => [value.name, value.kind])).toEqual([
    ['test', 'new'],
    ['test', 'kept'],
  ]);
  replies.mockRestore();
});

test('a damaged corpus fails alone, and readiness and the log name it', async () => {
  const damage = new UserError('Part of "broken" is missing from Neo4j.', 'UNAVAILABLE');
  source = async () => ({
    names: ['broken', 'test'],
    view: (name) => (name === 'test' ? Promise.resolve(view) : Promise.reject(damage)),
  });
  for (const text of [LIGHT, HEAVY]) {
    expect((await server.post(text)).status).toBe(200);
    expect(await server.post(text.replace('test', 'broken'))).toMatchObject({
      status: 503,
      code: 'UNAVAILABLE',
    });
  }
  expect((await server.post('{ corpora { name } unavailableCorpora }')).json).toEqual({
    data: { corpora: [{ name: 'test' }], unavailableCorpora: ['broken'] },
  });
  const degraded = { status: 'degraded', database: 'up', unavailableCount: 1 };
  await vi.waitFor(
    async () =>
      expect(await server.send('GET', '/readyz')).toMatchObject({
        status: 200,
        json: { ...degraded, unavailableCorpora: ['broken'] },
      }),
    { timeout: 60_000, interval: 200 },
  );
  expect(server.log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      msg: 'corpus unavailable',
      corpus: 'broken',
      fault: { kind: 'UNAVAILABLE', detail: damage.message },
    }),
  );

  const guarded = await testServer({ source, token: 'secret' });
  expect((await guarded.send('GET', '/readyz')).json).toEqual(degraded);
  await guarded.stop();
});

test('the server answers while a corpus is still loading', async () => {
  const loading = new Promise<never>(() => undefined);
  const eager = await testServer({
    source: async () => ({
      names: ['slow', 'test'],
      view: async (name) => (name === 'test' ? view : loading),
    }),
  });
  expect((await eager.post(LIGHT)).json).toEqual({ data: { corpus: { paperCount: 1 } } });
  await eager.stop();
});

test('a query that fills its thread is stopped, and the next one runs', async () => {
  const pool = new ThreadPool({ timeLimit: 150, memoryLimit: 100 });
  await expect(pool.run('answer', { text: ENDLESS }, catalogOf([view]))).rejects.toMatchObject({
    limit: 'memory',
  });
  expect(JSON.stringify(await pool.run('answer', { text: HEAVY }, catalogOf([view])))).toContain('Ü1');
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
  const pool = new ThreadPool({ timeLimit: 100 });
  const answers = Array.from({ length: 300 }, () => pool.run('answer', { text: HEAVY }, loading));
  expect(pool.waitingCount).toBe(256);
  await expect(Promise.all(answers)).rejects.toMatchObject({ limit: 'queue' });
  await pool.stop();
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

test('starts a thread as it listens, without waiting for a corpus', async () => {
  const start = vi.spyOn(ThreadPool.prototype, 'start');
  const waiting = await testServer({ source: () => new Promise(() => undefined) });
  const pools = new Set(start.mock.contexts);
  await waiting.stop();
  start.mockRestore();
  // Only a pool that has been stopped refuses to start.
  expect(() => pools.forEach((pool) => (pool as ThreadPool).start())).toThrow('stopping');
});

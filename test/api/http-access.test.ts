import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { testServer, type TestServer } from '../support/server.js';

const QUERY = '{ corpora { name } }';
const TOKEN = 'a-long-test-token';
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

describe('on loopback', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await testServer({ allowedOrigins: ['https://friend.example/'] })));
  afterAll(() => server.stop());

  test('it needs no key, and logs nothing for a good request', async () => {
    const { status, json, headers } = await server.post(QUERY);
    expect([status, json]).toEqual([200, { data: { corpora: [] } }]);
    expect(headers).not.toHaveProperty('ratelimit-limit');
    expect(server.log).toEqual([]);
  });

  test.each([
    ['localhost:4000', 200],
    ['[::1]:4000', 200],
    ['LOCALHOST', 200],
    ['foreign.example', 403],
    ['localhost.foreign.example:4000', 403],
    ['127.0.0.1.foreign.example', 403],
  ])('Host %s gets %i', async (host, status) => {
    expect((await server.post(QUERY, {}, { host })).status).toBe(status);
    expect((await server.send('GET', '/metrics', { host })).status).toBe(status);
  });

  test('only its own and the listed origins may call it', async () => {
    const from = (origin: string) => server.post(QUERY, {}, { origin });
    expect((await from(`http://127.0.0.1:${server.port}`)).status).toBe(200);
    expect((await from('https://friend.example')).headers['access-control-allow-origin']).toBe(
      'https://friend.example',
    );
    for (const origin of ['https://foreign.example', 'http://friend.example', 'http://127.0.0.1:1', 'null']) {
      const { status, code, headers } = await from(origin);
      expect([status, code, headers['access-control-allow-origin']]).toEqual([403, 'FORBIDDEN', undefined]);
    }
  });

  test('it passes every MUST check of the GraphQL over HTTP audit', async () => {
    const musts = (await auditServer({ url: server.url })).filter(({ name }) => name.startsWith('MUST'));
    expect(musts.length).toBeGreaterThan(10);
    expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
  });

  test('pages get a policy that allows no other site, and there is no landing page', async () => {
    const policy = (await server.send('GET', '/')).headers['content-security-policy'];
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect((await server.send('GET', '/graphql', { accept: 'text/html' })).content).not.toContain('<');
  });

  test.each([
    ['POST', '/graphql', '{"query":', 400, 'BAD_REQUEST'],
    ['POST', '/graphql', '[{"query":"{__typename}"}]', 400, 'BAD_REQUEST'],
    ['PUT', '/graphql', '{}', 405, 'BAD_REQUEST'],
    ['GET', '/%', undefined, 404, 'NOT_FOUND'],
    ['GET', '/../package.json', undefined, 404, 'NOT_FOUND'],
  ])('%s %s with %s gets a coded error without a stack', async (method, path, body, status, code) => {
    const response = await server.send(method, path, { 'content-type': 'application/json' }, body);
    expect([response.status, response.code]).toEqual([status, code]);
    expect(response.content).not.toMatch(/node_modules|stack/);
  });

  test('a port in use is named', async () => {
    await expect(testServer({ port: server.port })).rejects.toThrow(`Port ${server.port} is in use`);
  });
});

describe('where other machines can reach it', () => {
  test.each([{ host: '0.0.0.0' }, { host: '::', token: '' }, { allowedHosts: ['api.example'] }])(
    'it will not start with %j alone',
    (options) => expect(testServer(options)).rejects.toThrow('Set SURPRISAL_TOKEN'),
  );

  test.each(['x', 'fifteen-letters', 'a'.repeat(40)])('it will not start with the token %s', (token) =>
    expect(testServer({ allowedHosts: ['api.example'], token })).rejects.toThrow('at least 16 characters'),
  );

  test.each(['*', 'friend.example', 'https://*.example', 'https://friend.example/page'])(
    '%s is not an origin',
    (origin) => expect(testServer({ allowedOrigins: [origin] })).rejects.toThrow('Name each one in full'),
  );

  test('data and metrics need the token; the page, health and preflights do not', async () => {
    const origin = 'https://friend.example';
    const server = await testServer({ host: '0.0.0.0', token: TOKEN, allowedOrigins: [origin] });
    for (const headers of [{}, bearer('wrong'), bearer(`${TOKEN}x`), { authorization: TOKEN }]) {
      expect(await server.post(QUERY, {}, headers)).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
      expect((await server.send('GET', '/metrics', headers)).status).toBe(401);
    }
    expect((await server.post(QUERY, {}, { ...bearer(TOKEN), host: 'any.example' })).status).toBe(200);
    const metrics = await server.send('GET', '/metrics', bearer(TOKEN));
    expect(metrics.content).toContain('surprisal_request_duration_seconds_count{code="UNAUTHENTICATED"} 4');
    expect(metrics.content).toContain('surprisal_request_duration_seconds_count{code="OK"} 1');
    expect((await server.send('GET', '/')).status).not.toBe(401);
    expect((await server.send('GET', '/healthz')).status).toBe(200);
    expect((await server.send('GET', '/readyz')).status).toBe(200);
    const preflight = await server.send('OPTIONS', '/graphql', {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    });
    expect([preflight.status, preflight.headers['access-control-allow-headers']]).toEqual([
      204,
      'authorization',
    ]);
    expect(server.log).toHaveLength(4);
    expect(server.log.join()).not.toContain(TOKEN);
    await server.stop();
  });

  test('public data behind a proxy needs no token, but its rate is limited and its metrics are closed', async () => {
    const server = await testServer({ isPublic: true, allowedHosts: ['api.example'], rateLimit: 3 });
    expect((await server.send('GET', '/metrics')).status).toBe(401);
    expect((await server.post(QUERY, {}, { host: 'other.example' })).status).toBe(403);
    expect((await server.post(QUERY, {}, { host: 'api.example' })).status).toBe(200);
    expect((await server.post(QUERY, {}, { origin: 'https://api.example' })).status).toBe(200);
    const refused = await server.post(QUERY, {}, { 'x-forwarded-for': 'someone-else' });
    expect(refused).toMatchObject({ status: 429, code: 'LIMIT_EXCEEDED', limit: 'rate' });
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await server.send('GET', '/healthz')).status).toBe(200);
    await server.stop();
  });
});

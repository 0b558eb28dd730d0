import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { catalogOf } from '../../src/measures/catalog.js';
import type { CorpusView } from '../../src/analyses/model/view.js';
import { startServer, type ServerOptions } from '../../src/api/http/server.js';

export const sourceOf = (views: CorpusView[]) => async () => catalogOf(views);

/** A server on a free port, always reached through 127.0.0.1, with its log kept in `log`. */
export async function testServer(options: Partial<ServerOptions>) {
  const log: string[] = [];
  const logger = pino({}, { write: (line: string) => log.push(line) });
  const server = await startServer({ source: sourceOf([]), host: '127.0.0.1', port: 0, logger, ...options });
  const port = Number(new URL(server.url).port);

  /** Not `fetch`, which will not send another Host. */
  const send = (method: string, path: string, headers = {}, body?: string) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      request({ host: '127.0.0.1', port, method, path, headers }, resolve).on('error', reject).end(body);
    }).then(async (response) => {
      const content = await text(response);
      const json = response.headers['content-type']?.includes('json') ? JSON.parse(content) : {};
      const { code, limit } = json.errors?.[0].extensions ?? {};
      return { status: response.statusCode, headers: response.headers, content, json, code, limit };
    });

  const post = (query: string, variables = {}, headers = {}) =>
    send(
      'POST',
      '/graphql',
      { 'content-type': 'application/json', ...headers },
      JSON.stringify({ query, variables }),
    );

  return { ...server, port, log, send, post };
}

export type TestServer = Awaited<ReturnType<typeof testServer>>;

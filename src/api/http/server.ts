import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express } from 'express';
import { destination, pino, type Logger } from 'pino';
import type { CatalogSource } from '../../analyses/catalog.js';
import { messageOf, UserError } from '../../common/errors.js';
import type { Database } from '../../store/database.js';
import { Engine } from '../execution/engine.js';
import { most } from '../execution/limits.js';
import { ThreadPool } from '../execution/threads/pool.js';
import { accessOf, inUrl, type AccessOptions } from './access.js';
import { createApollo } from './apollo.js';
import { followCatalog } from './follow.js';
import { createMonitor } from './monitor.js';
import { addRoutes } from './routes.js';

export interface ServerOptions extends AccessOptions {
  source: CatalogSource;
  database?: Database;
  /** 0 picks a free one. */
  port: number;
  /** Seconds for a heavy query. */
  timeLimit?: number;
  /** Requests a minute from one address, where other machines can reach the server. */
  rateLimit?: number;
  logger?: Logger;
}

export interface RunningServer {
  /** Of the API, ending in /graphql. */
  url: string;
  /** Lets running requests finish, for a few seconds. */
  stop(): Promise<void>;
}

/** Under the 10 s that Docker waits before it kills a process. */
const GRACE_MS = 8000;

/** Express changes the prototype of each request and response, which slows all later code, unless they have it already. */
function serverFor(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return createServer({ IncomingMessage: Request, ServerResponse: Response }, app);
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      throw new UserError(
        `Port ${port} is in use. Stop what uses it, or choose another with --port.`,
        'CONFLICT',
      );
    }
    throw new UserError(
      `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host and --port.`,
    );
  }
}

/** Resolves once the server listens and every corpus is loaded. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { source, host, timeLimit = most('time'), rateLimit = most('rate') } = options;
  const { logger = pino(destination(2)) } = options;
  const access = accessOf(options);
  const pool = new ThreadPool(source, timeLimit, undefined, options.database?.address);
  const apollo = createApollo(new Engine(source, (query) => pool.answer(query), options.database), logger);
  const app = express();
  const httpServer = serverFor(app);
  apollo.addPlugin(ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: GRACE_MS }));
  await apollo.start();

  const graphql = expressMiddleware(apollo, { context: ({ res }) => Promise.resolve({ response: res }) });
  const monitor = createMonitor(logger, pool);
  let isWarm = false;
  const isReady = async () => isWarm && (await source().then(Boolean, () => false));
  addRoutes(app, { graphql, access, monitor, isReady, rate: rateLimit });

  const following = new AbortController();
  const stop = async () => {
    following.abort();
    await apollo.stop();
    await pool.stop();
  };
  try {
    const port = await listen(httpServer, host, options.port);
    await followCatalog(source, pool, logger, following.signal);
    isWarm = true;
    return { url: `http://${inUrl(host)}:${port}/graphql`, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

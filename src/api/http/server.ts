import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import { destination, pino, type Logger } from 'pino';
import { messageOf, UserError } from '../../common/errors.js';
import type { Database } from '../../store/database.js';
import { RequestContext } from '../context.js';
import { Engine } from '../execution/engine.js';
import { most } from '../execution/limits.js';
import { ThreadPool } from '../execution/threads/thread-pool.js';
import { accessOf, inUrl, type AccessOptions } from './access.js';
import { createApollo, type HttpContext } from './apollo.js';
import { apolloHandler } from './apollo-handler.js';
import { Documents } from './documents.js';
import { createMonitor } from './monitor.js';
import { createRouter } from './router.js';
import { screenQueries } from './screen-queries.js';
import { Watcher, type Watched } from './watcher.js';

export interface ServerOptions extends AccessOptions, Watched {
  /** Absent where the corpora are held in memory alone. */
  database?: Database;
  /** 0 picks a free one. */
  port: number;
  /** Seconds for a heavy query. */
  timeLimit?: number;
  /** Requests a minute from one address, where other machines can reach the server. */
  rateLimit?: number;
  logger?: Logger;
  plugins?: ApolloServerPlugin<HttpContext>[];
}

export interface RunningServer {
  /** Of the API, ending in /graphql. */
  url: string;
  /** Lets running requests finish, for a few seconds. */
  stop(): Promise<void>;
}

/** Under the 10 s that Docker waits before it kills a process. */
const GRACE_MS = 8000;

/** Longer than a proxy's usual 60 s, so that it never sends a request on a connection that is being closed. */
const KEEP_ALIVE_MS = 75_000;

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

/** Resolves as soon as the server listens. It waits for no corpus. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { source, database, host, timeLimit = most('time'), rateLimit = most('rate') } = options;
  const { logger = pino(destination(2)), plugins = [] } = options;
  const access = accessOf(options);
  const engine = new Engine();
  const pool = new ThreadPool({ timeLimit, address: database?.address });
  const documents = new Documents();
  const watcher = new Watcher(options, pool, logger);
  const apollo = createApollo({ engine, pool, documents, logger, plugins });
  const graphql = [
    screenQueries(engine, pool, documents),
    apolloHandler(apollo, () => new RequestContext(source, database)),
  ];
  const monitor = createMonitor(logger, pool, watcher);
  const router = createRouter({ graphql, access, monitor, watcher, rate: rateLimit });
  const httpServer = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, router);
  apollo.addPlugin(ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: GRACE_MS }));
  await apollo.start();

  const stop = async () => {
    watcher.stop();
    await apollo.stop();
    await pool.stop();
  };
  try {
    const port = await listen(httpServer, host, options.port);
    // A thread loads its code on another core, so it is ready sooner and delays no answer.
    pool.start();
    watcher.start();
    return { url: `http://${inUrl(host)}:${port}/graphql`, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

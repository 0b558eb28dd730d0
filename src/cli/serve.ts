import { Command, Option } from 'commander';
import { destination, pino } from 'pino';
import { most } from '../api/execution/limits.js';
import { accessOf } from '../api/http/access.js';
import { silent, type Progress } from '../common/progress.js';
import { surprisalHome } from '../common/settings.js';
import { storedCatalog } from '../store/catalog.js';
import type { Database } from '../store/database.js';
import { reviveManaged } from '../store/managed/server.js';
import { printResult, progressBar } from './output.js';
import { commaList, jsonOption, wholeNumberIn } from './options.js';
import { openUpgraded } from './with-database.js';

export interface ServeOptions {
  port: number;
  host: string;
  public?: boolean;
  allowOrigin?: string[];
  allowHost?: string[];
  timeLimit: number;
  rateLimit: number;
  logLevel: string;
  json?: boolean;
}

const limitValue = wholeNumberIn(1, 1_000_000);

/** Gives a command the options that `serve` reads. */
export const withServeOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--port <number>', '0 picks a free one')
        .env('PORT')
        .default(4000)
        .argParser(wholeNumberIn(0, 65_535)),
    )
    .option('--host <address>', 'any but a loopback address needs SURPRISAL_TOKEN or --public', '127.0.0.1')
    .option('--public', 'let anyone read the data without a token (env: SURPRISAL_PUBLIC=true)')
    .option(
      '--allow-origin <origin>',
      'a site whose pages may call the API, like https://example.org',
      commaList,
    )
    .option(
      '--allow-host <name>',
      'a name that a reverse proxy serves it under, like api.example.org',
      commaList,
    )
    .option('--time-limit <seconds>', 'for one query', limitValue, most('time'))
    .option(
      '--rate-limit <count>',
      'requests a minute from one address, off loopback',
      limitValue,
      most('rate'),
    )
    .addOption(
      new Option('--log-level <level>', 'debug logs every request')
        .choices(['debug', 'info', 'error', 'silent'])
        .default('info'),
    );

const accessOptions = (options: ServeOptions) => ({
  host: options.host,
  token: process.env.SURPRISAL_TOKEN?.trim(),
  isPublic: options.public ?? process.env.SURPRISAL_PUBLIC === 'true',
  allowedOrigins: options.allowOrigin,
  allowedHosts: options.allowHost,
});

export interface Addresses {
  url: string;
  dashboard: string;
}

/** Opens the database, lets `prepare` use it, and serves until SIGTERM or SIGINT. Resolves once the API answers. */
export async function serve(
  options: ServeOptions,
  prepare?: (database: Database, progress: Progress) => Promise<void>,
): Promise<Addresses> {
  // Refuse unsafe options before Neo4j is started.
  accessOf(accessOptions(options));
  const progress = progressBar();
  // The API's libraries load while Neo4j starts.
  const [database, { startServer }] = await Promise.all([
    openUpgraded(progress),
    import('../api/http/server.js'),
  ]);
  try {
    await prepare?.(database, progress);
    const { port, timeLimit, rateLimit } = options;
    const logger = pino({ level: options.logLevel }, destination(2));
    const source = storedCatalog(database);
    const server = await startServer({
      ...accessOptions(options),
      source,
      database,
      reviveDatabase: database.address.isManaged ? () => reviveManaged(surprisalHome(), silent) : undefined,
      port,
      timeLimit,
      rateLimit,
      logger,
    });
    const stop = (signal: string) => {
      // A second signal ends the process at once.
      process.off('SIGTERM', stop).off('SIGINT', stop);
      logger.info({ signal }, 'stopping');
      void server.stop().finally(() => database.close());
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);
    return { url: server.url, dashboard: new URL('/', server.url).href };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export const serveCommand = withServeOptions(new Command('serve'))
  .addOption(jsonOption())
  .action(async (options: ServeOptions) => {
    printResult(
      options,
      await serve(options),
      ({ url, dashboard }) => `GraphQL API: ${url}\nDashboard:   ${dashboard}`,
    );
  });

import type { RequestListener, ServerResponse } from 'node:http';
import express from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { packageFile } from '../../common/package-files.js';
import { LimitError, most } from '../execution/limits.js';
import type { Access } from './access.js';
import type { Handler } from './handler.js';
import type { Monitor } from './monitor.js';
import { refuse, sendErrors, sendJson } from './respond.js';
import type { Watcher } from './watcher.js';

/** Inline styles are for the charts' SVG and the query editor. Scripts come from this server alone. */
const PAGE_HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Frame-Options': 'DENY',
};

const dataHeaders: Handler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  next();
};

const pageHeaders: Handler = (_request, response, next) => {
  for (const [name, value] of Object.entries(PAGE_HEADERS)) response.setHeader(name, value);
  next();
};

const limitRate = (limit: number) =>
  rateLimit({
    limit,
    windowMs: 60_000,
    standardHeaders: true,
    legacyHeaders: false,
    keyGenerator: ({ socket }) => ipKeyGenerator(socket.remoteAddress ?? ''),
    // Its checks print a stack trace when a client sends X-Forwarded-For, which is not trusted here.
    validate: false,
    handler: (_request, response) => sendErrors(response, [new LimitError('rate', { allowed: limit })]),
  });

function finish(response: ServerResponse, error: unknown): void {
  const { status = 500 } = Object(error) as { status?: number };
  if (response.headersSent) response.destroy();
  else if (!error) refuse(response, 404, 'NOT_FOUND', 'No such page. The API is at /graphql.');
  else if (status === 413) sendErrors(response, [new LimitError('body')]);
  else if (status >= 500) sendErrors(response, [error]);
  else
    refuse(
      response,
      status,
      'BAD_REQUEST',
      'The request is malformed. Send a JSON object with a `query`, in UTF-8.',
    );
}

/** A process that can serve some of its corpora stays in the balancer's pool, since its peers share the damage. */
const readiness =
  (watcher: Watcher, access: Access): Handler =>
  async (request, response) => {
    const canAnswer = await watcher.canAnswer();
    if (!canAnswer)
      return refuse(response, 503, 'UNAVAILABLE', "No corpus can be served. The server's log has the cause.");
    const { isDatabaseUp, unavailableCorpora } = watcher;
    if (isDatabaseUp && unavailableCorpora.length === 0) return sendJson(response, 200, { status: 'ready' });
    sendJson(response, 200, {
      status: 'degraded',
      database: isDatabaseUp ? 'up' : 'down',
      unavailableCount: unavailableCorpora.length,
      ...(access.mayRead(request) && { unavailableCorpora }),
    });
  };

interface Parts {
  graphql: Handler[];
  access: Access;
  monitor: Monitor;
  watcher: Watcher;
  /** Requests a minute from one address, where the server is exposed. */
  rate: number;
}

/**
 * Express's router and middleware, on Node's own requests. An Express application would give each request another
 * prototype, which was measured to more than double the CPU time of a query for one paper.
 */
export function createRouter({ graphql, access, monitor, watcher, rate }: Parts): RequestListener {
  const throttle = access.isExposed ? [limitRate(rate)] : [];
  const readBody = express.json({ limit: most('body') });
  const router = express.Router();

  router.all('/graphql', monitor.observe, dataHeaders, access.site, throttle, access.data, readBody, graphql);

  router.use(dataHeaders, access.site);
  router.get('/healthz', (_request, response) => sendJson(response, 200, { status: 'ok' }));
  router.get('/readyz', readiness(watcher, access));
  router.get('/metrics', throttle, access.metrics, monitor.metrics);
  router.use(pageHeaders, express.static(packageFile('dist/dashboard')));
  return (request, response) =>
    (router as unknown as Handler)(request, response, (error) => finish(response, error));
}

import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { packageFile } from '../../common/package-files.js';
import { LimitError, most } from '../execution/limits.js';
import type { Access } from './access.js';
import type { Monitor } from './monitor.js';
import { refuse, sendErrors } from './respond.js';
import type { Watcher } from './watcher.js';

/** Inline styles are for the charts' SVG and the query editor. Scripts come from this server alone. */
const PAGE_HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Frame-Options': 'DENY',
};

const dataHeaders: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  next();
};

const pageHeaders: RequestHandler = (_request, response, next) => {
  response.set(PAGE_HEADERS).set('Cache-Control', 'no-cache');
  next();
};

const limitRate = (limit: number): RequestHandler =>
  rateLimit({
    limit,
    windowMs: 60_000,
    standardHeaders: true,
    legacyHeaders: false,
    // Its checks print a stack trace when a client sends X-Forwarded-For, which is not trusted here.
    validate: false,
    handler: (_request, response) => sendErrors(response, [new LimitError('rate', { allowed: limit })]),
  });

const handleError: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  const { status = 500 } = error;
  if (response.headersSent) next('route');
  else if (status === 413) sendErrors(response, [new LimitError('body')]);
  else if (status >= 500) sendErrors(response, [error]);
  else
    refuse(
      response,
      status,
      'BAD_REQUEST',
      'The request is malformed. Send a JSON object with a `query`, in UTF-8.',
    );
};

/** A process that can serve some of its corpora stays in the balancer's pool, since its peers share the damage. */
const readiness =
  (watcher: Watcher, access: Access): RequestHandler =>
  async (request, response) => {
    const canAnswer = await watcher.canAnswer();
    if (!canAnswer)
      return refuse(response, 503, 'UNAVAILABLE', "No corpus can be served. The server's log has the cause.");
    const { isDatabaseUp, unavailableCorpora } = watcher;
    if (isDatabaseUp && unavailableCorpora.length === 0) return void response.json({ status: 'ready' });
    response.json({
      status: 'degraded',
      database: isDatabaseUp ? 'up' : 'down',
      unavailableCount: unavailableCorpora.length,
      ...(access.mayRead(request) && { unavailableCorpora }),
    });
  };

interface Parts {
  graphql: RequestHandler[];
  access: Access;
  monitor: Monitor;
  watcher: Watcher;
  /** Requests a minute from one address, where the server is exposed. */
  rate: number;
}

export function addRoutes(app: Express, { graphql, access, monitor, watcher, rate }: Parts): void {
  app.disable('x-powered-by').disable('etag');
  const throttle = access.isExposed ? [limitRate(rate)] : [];
  const readBody = express.json({ limit: most('body') });

  app.all('/graphql', monitor.observe, dataHeaders, access.site, throttle, access.data, readBody, graphql);

  app.use(dataHeaders, access.site);
  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }));
  app.get('/readyz', readiness(watcher, access));
  app.get('/metrics', throttle, access.metrics, monitor.metrics);
  app.use(pageHeaders, express.static(packageFile('dist/dashboard')));
  app.use((_request, response) =>
    refuse(response, 404, 'NOT_FOUND', 'No such page. The API is at /graphql.'),
  );
  app.use(handleError);
}

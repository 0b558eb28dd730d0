import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { packageFile } from '../../common/package-files.js';
import { refusal } from '../execution/errors.js';
import { LimitError, most } from '../execution/limits.js';
import type { Access } from './access.js';
import type { Monitor } from './monitor.js';
import { refuse, send } from './respond.js';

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
    handler: (_request, response) => send(response, refusal(new LimitError('rate', { allowed: limit }))),
  });

const handleError: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  const { status = 500 } = error;
  if (response.headersSent) next('route');
  else if (status === 413) send(response, refusal(new LimitError('body')));
  else if (status >= 500) send(response, refusal(error));
  else
    refuse(
      response,
      status,
      'BAD_REQUEST',
      'The request is malformed. Send a JSON object with a `query`, in UTF-8.',
    );
};

interface Parts {
  graphql: RequestHandler;
  access: Access;
  monitor: Monitor;
  isReady: () => Promise<boolean>;
  /** Requests a minute from one address, where the server is exposed. */
  rate: number;
}

export function addRoutes(app: Express, { graphql, access, monitor, isReady, rate }: Parts): void {
  app.disable('x-powered-by').disable('etag');
  const throttle = access.isExposed ? [limitRate(rate)] : [];
  const readBody = express.json({ limit: most('body') });

  app.all('/graphql', monitor.observe, dataHeaders, access.site, throttle, access.data, readBody, graphql);

  app.use(dataHeaders, access.site);
  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }));
  app.get('/readyz', async (_request, response) => {
    if (await isReady()) response.json({ status: 'ready' });
    else refuse(response, 503, 'UNAVAILABLE', 'The corpora are still loading, or Neo4j cannot be reached.');
  });
  app.get('/metrics', throttle, access.metrics, monitor.metrics);
  app.use(pageHeaders, express.static(packageFile('dist/dashboard')));
  app.use((_request, response) =>
    refuse(response, 404, 'NOT_FOUND', 'No such page. The API is at /graphql.'),
  );
  app.use(handleError);
}

import type { Logger } from 'pino';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ThreadPool } from '../execution/threads/thread-pool.js';
import type { Handler } from './handler.js';
import type { Response } from './respond.js';
import type { Watcher } from './watcher.js';

export interface Monitor {
  /** Times and logs each request that passes through it. */
  observe: Handler;
  metrics: Handler;
}

export function createMonitor(logger: Logger, pool: ThreadPool, watcher: Watcher): Monitor {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'surprisal_request_duration_seconds',
    help: 'Requests to /graphql, by the code of their first error, or OK.',
    labelNames: ['code'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 20, 60],
    registers: [registry],
  });
  new Gauge({
    name: 'surprisal_heavy_queries_waiting',
    help: 'Heavy queries that are waiting for a thread.',
    registers: [registry],
    collect() {
      this.set(pool.waitingCount);
    },
  });
  new Gauge({
    name: 'surprisal_unavailable_corpora',
    help: 'Corpora that cannot be served.',
    registers: [registry],
    collect() {
      this.set(watcher.unavailableCorpora.length);
    },
  });
  return {
    observe(request, response: Response, next) {
      const start = performance.now();
      response.on('finish', () => {
        const ms = performance.now() - start;
        const { statusCode: status } = response;
        const { code = status < 400 ? 'OK' : 'BAD_REQUEST', fault } = response.outcome ?? {};
        durations.observe({ code }, ms / 1000);
        // Never the URL, headers or body: they can hold a token or an unpublished draft.
        const level = fault ? 'error' : code === 'OK' ? 'debug' : 'info';
        logger[level](
          { status, code, ms: Math.round(ms), client: request.socket.remoteAddress, fault },
          'request',
        );
      });
      next();
    },
    async metrics(_request, response) {
      response.setHeader('Content-Type', registry.contentType).end(await registry.metrics());
    },
  };
}

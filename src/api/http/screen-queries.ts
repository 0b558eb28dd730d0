import { catalogOf } from '../../measures/catalog.js';
import type { Engine } from '../execution/engine.js';
import { LimitError } from '../execution/limits.js';
import type { Query } from '../execution/query.js';
import type { ThreadPool } from '../execution/threads/thread-pool.js';
import type { Documents } from './documents.js';
import { clientLeft } from './client-left.js';
import { searchOf, type Handler, type Request } from './handler.js';
import { sendErrors } from './respond.js';

/** Undefined for a malformed request, which Apollo explains. */
function queryIn(request: Request): Query | undefined {
  const given =
    request.method === 'GET' ? Object.fromEntries(new URLSearchParams(searchOf(request))) : request.body;
  const { query, operationName } = Object(given) as Record<string, unknown>;
  if (typeof query !== 'string') return undefined;
  return { text: query, operationName: typeof operationName === 'string' ? operationName : undefined };
}

/**
 * Apollo parses and validates on the main thread, and has no hook between the two that can refuse a query. So the
 * limits on a query's size are checked ahead of it, and a long query is validated on a thread.
 */
export function screenQueries(engine: Engine, pool: ThreadPool, documents: Documents): Handler {
  function isLong(query: Query): boolean {
    try {
      return engine.isLong(query);
    } catch (error) {
      if (error instanceof LimitError) throw error;
      // Apollo reports a syntax error.
      return false;
    }
  }

  return async (request, response, next) => {
    const query = queryIn(request);
    try {
      if (query && isLong(query) && !documents.of(query.text)) {
        const { errors } = await pool.run('validate', query, catalogOf([]), clientLeft(response));
        if (errors) return sendErrors(response, errors);
        documents.add(query.text, engine.plan(query).document);
      }
    } catch (error) {
      return sendErrors(response, [error]);
    }
    next();
  };
}

import {
  ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequest,
  type GraphQLRequestListener,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import type { RequestContext } from '../context.js';
import type { Engine } from '../execution/engine.js';
import { refusal, ShownError } from '../execution/errors.js';
import type { Query, Result } from '../execution/query.js';
import { stringifyResult } from '../execution/threads/posted-result.js';
import type { ThreadPool } from '../execution/threads/thread-pool.js';
import { clientLeft } from './client-left.js';
import type { Documents } from './documents.js';
import { noteErrors, statusOf, type Response } from './respond.js';

/** Apollo's `contextValue`. */
export type HttpContext = RequestContext & { response: Response };

const queryOf = ({ query = '', variables, operationName }: Omit<GraphQLRequest, 'http'>): Query => ({
  text: query,
  variables,
  operationName,
});

/** A heavy query runs on a thread, and a light one here. */
async function execute(
  engine: Engine,
  pool: ThreadPool,
  query: Query,
  context: HttpContext,
): Promise<Result> {
  try {
    if (!engine.isHeavy(query)) return await engine.execute(query, context);
    return await pool.run('answer', query, await context.catalog(), clientLeft(context.response));
  } catch (error) {
    return { errors: [refusal(error)] };
  }
}

/** Gives our errors their HTTP status, and tells the log of all errors. */
function errorsPlugin(engine: Engine): ApolloServerPlugin<HttpContext> {
  const listener: GraphQLRequestListener<HttpContext> = {
    didResolveOperation({ operation, request }) {
      try {
        // Our error names the operations that there are.
        if (!operation) engine.plan(queryOf(request)).operation(queryOf(request));
        return Promise.resolve();
      } catch (error) {
        return Promise.reject(refusal(error));
      }
    },
    willSendResponse({ errors, response, contextValue }) {
      if (errors) noteErrors(contextValue.response, errors);
      if (errors?.[0] instanceof ShownError && response.body.kind === 'single') {
        response.http.status = statusOf(errors, response.body.singleResult.data !== undefined);
      }
      return Promise.resolve();
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

interface Parts {
  engine: Engine;
  pool: ThreadPool;
  documents: Documents;
  logger: Logger;
  plugins: ApolloServerPlugin<HttpContext>[];
}

export const createApollo = ({
  engine,
  pool,
  documents,
  logger,
  plugins,
}: Parts): ApolloServer<HttpContext> =>
  new ApolloServer<HttpContext>({
    // `gateway` is how Apollo takes an executor: it still parses, validates, calls plugins and formats the response.
    gateway: {
      onSchemaLoadOrUpdate(load) {
        load({ apiSchema: engine.schema, coreSupergraphSdl: '' });
        return () => undefined;
      },
      load: () =>
        Promise.resolve({
          executor: ({ request, context }) => execute(engine, pool, queryOf(request), context as HttpContext),
        }),
      stop: () => Promise.resolve(),
    },
    documentStore: documents,
    stringifyResult,
    logger,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    plugins: [
      errorsPlugin(engine),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ...plugins,
    ],
  });

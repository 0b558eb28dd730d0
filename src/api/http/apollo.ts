import { ApolloServer, HeaderMap, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Response } from 'express';
import { Kind, type DocumentNode } from 'graphql';
import type { Logger } from 'pino';
import type { Engine } from '../execution/engine.js';
import type { Query } from '../execution/query.js';
import { note } from './respond.js';

interface HttpContext {
  response: Response;
}

function documentOf(engine: Engine, query: Query): DocumentNode {
  try {
    return engine.plan(query).document;
  } catch {
    // `engine.answer` reports why.
    return { kind: Kind.DOCUMENT, definitions: [] };
  }
}

/** Makes the engine Apollo's executor. It also parses and validates, since its limits must come between the two. */
const executeWith = (engine: Engine): ApolloServerPlugin<HttpContext> => ({
  requestDidStart({ request: { query: text = '', variables, operationName } }) {
    const query = { text, variables, operationName };
    return Promise.resolve({
      didResolveSource(request) {
        Object.assign(request, { document: documentOf(engine, query) });
        return Promise.resolve();
      },
      async responseForOperation({ contextValue }) {
        const answer = await engine.answer(query);
        note(contextValue.response, answer);
        return {
          http: { status: answer.status, headers: new HeaderMap() },
          body: { kind: 'single', singleResult: { extensions: { json: answer.json } } },
        };
      },
    });
  },
});

export const createApollo = (engine: Engine, logger: Logger): ApolloServer<HttpContext> =>
  new ApolloServer<HttpContext>({
    schema: engine.schema,
    logger,
    introspection: true,
    documentStore: null,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    stringifyResult: (result) => (result.extensions?.json as string | undefined) ?? JSON.stringify(result),
    plugins: [
      executeWith(engine),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });

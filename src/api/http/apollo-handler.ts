import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { RequestContext } from '../context.js';
import type { HttpContext } from './apollo.js';
import { searchOf, type Handler } from './handler.js';

/** Hands Node's request to Apollo, through its interface for web frameworks. */
export const apolloHandler =
  (apollo: ApolloServer<HttpContext>, newContext: () => RequestContext): Handler =>
  async (request, response) => {
    const headers = new HeaderMap();
    for (const [name, value] of Object.entries(request.headers)) headers.set(name, String(value));
    const reply = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: String(request.method),
        headers,
        search: searchOf(request),
        body: request.body,
      },
      context: () => Promise.resolve(Object.assign(newContext(), { response })),
    });
    if (reply.body.kind !== 'complete') throw new Error('No part of the schema is delivered in parts.');
    for (const [name, value] of reply.headers) response.setHeader(name, value);
    response.statusCode = reply.status ?? 200;
    response.end(reply.body.string);
  };

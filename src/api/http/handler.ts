import type { IncomingMessage, ServerResponse } from 'node:http';

/** Node's own request, with its JSON body once that has been read. */
export type Request = IncomingMessage & { body?: unknown };

export type Handler = (
  request: Request,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => unknown;

/** The part of the URL from its `?`. */
export const searchOf = ({ url = '' }: Request): string =>
  url.includes('?') ? url.slice(url.indexOf('?')) : '';

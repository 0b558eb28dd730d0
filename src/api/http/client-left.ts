import type { ServerResponse } from 'node:http';
import { UserError } from '../../common/errors.js';

/** Aborts when the response's connection closes. */
export function clientLeft(response: ServerResponse): AbortSignal {
  const left = new AbortController();
  const abort = () => left.abort(new UserError('The client has left.'));
  if (response.closed) abort();
  else response.once('close', abort);
  return left.signal;
}

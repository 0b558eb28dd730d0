import { GraphQLError, type GraphQLErrorOptions } from 'graphql';
import { UserError } from '../../common/errors.js';
import { formatCount } from '../../common/format.js';
import { LimitError } from './limits.js';

export const MASKED = 'INTERNAL_SERVER_ERROR';
const OUTAGE =
  "This corpus or its database is unavailable. Try again shortly; the server's log has the cause.";
const MOST_ERRORS = 100;

/** What is safe to log of a failure that the client is not told about. */
export interface Fault {
  kind: string;
  detail?: string;
  path?: string;
}

/** An error as a client may see it. What was withheld is in `fault`. */
export class ShownError extends GraphQLError {
  constructor(
    message: string,
    options: GraphQLErrorOptions,
    readonly fault?: Fault,
  ) {
    super(message, options);
  }
}

const causeOf = (error: unknown): unknown =>
  error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;

/** Another's error with a code is the driver's or the system's, and its message may quote Cypher or an address. */
export function faultOf(error: unknown): Fault {
  const cause = causeOf(error);
  const path = error instanceof GraphQLError ? error.path?.join('.') : undefined;
  if (cause instanceof UserError) return { kind: cause.code, detail: cause.message, path };
  const { name = 'unknown', message, code } = Object(cause) as Partial<NodeJS.ErrnoException>;
  return { kind: name, detail: code ?? message, path };
}

/** `requestCode` marks the errors that graphql-js finds in a request, as opposed to faults of ours. */
function shownError(error: unknown, requestCode?: string): ShownError {
  if (error instanceof ShownError) return error;
  const cause = causeOf(error);
  const { source, positions, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const originalError = cause instanceof Error ? cause : undefined;
  const show = (message: string, extensions: Record<string, string>, fault?: Fault) =>
    new ShownError(message, { source, positions, path, originalError, extensions }, fault);
  if (cause instanceof LimitError) return show(cause.message, { code: cause.code, limit: cause.limit });
  if (cause instanceof UserError) {
    // The reason for an outage names the database's address, and is for the operator.
    if (cause.code === 'UNAVAILABLE') return show(OUTAGE, { code: cause.code }, faultOf(error));
    return show(cause.message, { code: cause.code });
  }
  if (requestCode && error instanceof GraphQLError) return show(error.message, { code: requestCode });
  return show('The server failed unexpectedly. Its log has the cause.', { code: MASKED }, faultOf(error));
}

/** A field that fails in every row of a long list would otherwise outweigh the answer. */
export function shownErrors(errors: readonly unknown[], requestCode?: string): ShownError[] {
  const shown = errors.slice(0, MOST_ERRORS).map((error) => shownError(error, requestCode));
  if (errors.length <= MOST_ERRORS) return shown;
  const more = `${formatCount(errors.length - MOST_ERRORS)} more errors are not listed.`;
  return [...shown, shownError(new UserError(more, 'LIMIT_EXCEEDED'))];
}

/** Why a query was not run. */
export function refusal(error: unknown): ShownError {
  const isSyntax = error instanceof GraphQLError && error.message.startsWith('Syntax Error');
  return shownError(error, isSyntax ? 'GRAPHQL_PARSE_FAILED' : 'BAD_USER_INPUT');
}

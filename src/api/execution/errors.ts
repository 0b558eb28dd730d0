import { GraphQLError, type ExecutionResult, type GraphQLFormattedError } from 'graphql';
import { UserError } from '../../common/errors.js';
import { LimitError, type Limit } from './limits.js';
import type { Answer, Fault } from './query.js';

const MASKED = 'INTERNAL_SERVER_ERROR';
const OUTAGE =
  "The server or its database is unavailable. Try again shortly; the server's log has the cause.";
const STATUS_OF_LIMIT: Partial<Record<Limit, number>> = { body: 413, rate: 429, queue: 503 };

const causeOf = (error: unknown): unknown =>
  error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;

/** An error with a code is the driver's or the system's, and its message may quote Cypher or an address. */
export function faultOf(error: unknown): Fault {
  const { name = 'unknown', message, code } = Object(causeOf(error)) as Partial<NodeJS.ErrnoException>;
  const path = error instanceof GraphQLError ? error.path?.join('.') : undefined;
  return { kind: name, detail: code ?? message, path };
}

/** `requestCode` marks the errors that graphql-js finds in a request, as opposed to faults of ours. */
function shown(error: unknown, requestCode?: string): GraphQLFormattedError {
  const cause = causeOf(error);
  const { locations, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const as = (message: string, extensions: Record<string, string>) => ({
    message,
    locations,
    path,
    extensions,
  });
  if (cause instanceof LimitError) return as(cause.message, { code: cause.code, limit: cause.limit });
  // The reason for an outage names the database's address, and is for the operator.
  if (cause instanceof UserError)
    return as(cause.code === 'UNAVAILABLE' ? OUTAGE : cause.message, { code: cause.code });
  if (requestCode && error instanceof GraphQLError) return as(error.message, { code: requestCode });
  return as('The server failed unexpectedly. Its log has the cause.', { code: MASKED });
}

function statusOf(errors: GraphQLFormattedError[], wasRun: boolean): number {
  if (errors.some(({ extensions }) => extensions?.code === 'UNAVAILABLE')) return 503;
  if (wasRun) return 200;
  const { code, limit } = errors[0].extensions as { code: string; limit: Limit };
  return code === MASKED ? 500 : (STATUS_OF_LIMIT[limit] ?? 400);
}

/** The response for a result. Without `data`, the request was refused before it ran. */
export function answerOf(
  { data, errors }: { data?: ExecutionResult['data']; errors?: readonly unknown[] },
  requestCode = 'BAD_USER_INPUT',
): Answer {
  if (!errors) return { status: 200, json: JSON.stringify({ data }) };
  const wasRun = data !== undefined;
  const formatted = errors.map((error) => shown(error, wasRun ? undefined : requestCode));
  const masked = formatted.findIndex(({ extensions }) => extensions?.code === MASKED);
  return {
    status: statusOf(formatted, wasRun),
    json: JSON.stringify({ errors: formatted, data }),
    code: formatted[0].extensions?.code as string,
    fault: masked < 0 ? undefined : faultOf(errors[masked]),
  };
}

export function refusal(error: unknown): Answer {
  const isSyntax = error instanceof GraphQLError && error.message.startsWith('Syntax Error');
  return answerOf({ errors: [error] }, isSyntax ? 'GRAPHQL_PARSE_FAILED' : undefined);
}

import type { ServerResponse } from 'node:http';
import type { GraphQLError, GraphQLFormattedError } from 'graphql';
import { MASKED, refusal, ShownError, type Fault } from '../execution/errors.js';
import type { Limit } from '../execution/limits.js';

/** What the log and the metrics learn of a response. */
interface ResponseOutcome {
  /** Of its first error. */
  code?: string;
  fault?: Fault;
}

export type Response = ServerResponse & { outcome?: ResponseOutcome };

const STATUS_OF_LIMIT: Partial<Record<Limit, number>> = { body: 413, rate: 429, queue: 503 };

/** The status of a response with these errors. `wasRun` is false for a query that was refused. */
export function statusOf(errors: readonly GraphQLFormattedError[], wasRun: boolean): number {
  if (errors.some(({ extensions }) => extensions?.code === 'UNAVAILABLE')) return 503;
  if (wasRun) return 200;
  const { code, limit } = errors[0].extensions as { code: string; limit: Limit };
  return code === MASKED ? 500 : (STATUS_OF_LIMIT[limit] ?? 400);
}

export function noteErrors(response: Response, errors: readonly GraphQLError[]): void {
  const faults = errors.map((error) => (error instanceof ShownError ? error.fault : undefined));
  response.outcome = { code: errors[0].extensions.code as string | undefined, fault: faults.find(Boolean) };
}

export function sendJson(response: Response, status: number, value: object): void {
  response.statusCode = status;
  response.setHeader('Content-Type', 'application/json; charset=utf-8').end(JSON.stringify(value));
}

export function sendErrors(response: Response, causes: unknown[]): void {
  const errors = causes.map(refusal);
  noteErrors(response, errors);
  sendJson(response, statusOf(errors, false), { errors });
}

/** Refusals have the shape of a GraphQL error, so that clients read them all in one way. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  response.outcome = { code };
  sendJson(response, status, { errors: [{ message, extensions: { code } }] });
}

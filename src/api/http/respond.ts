import type { Response } from 'express';
import type { GraphQLError, GraphQLFormattedError } from 'graphql';
import { MASKED, refusal, ShownError, type Fault } from '../execution/errors.js';
import type { Limit } from '../execution/limits.js';

/** What the log and the metrics learn of a response. */
export interface Outcome {
  /** Of its first error. */
  code?: string;
  fault?: Fault;
}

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
  const outcome: Outcome = {
    code: errors[0].extensions.code as string | undefined,
    fault: faults.find(Boolean),
  };
  Object.assign(response.locals, outcome);
}

export function sendErrors(response: Response, causes: unknown[]): void {
  const errors = causes.map(refusal);
  noteErrors(response, errors);
  response.status(statusOf(errors, false)).json({ errors });
}

/** Refusals have the shape of a GraphQL error, so that clients read them all in one way. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  Object.assign(response.locals, { code } satisfies Outcome);
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
}

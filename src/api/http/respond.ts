import type { Response } from 'express';
import type { Answer } from '../execution/query.js';

/** What the log and the metrics learn of a response. */
export type Outcome = Pick<Answer, 'code' | 'fault'>;

export function note(response: Response, { code, fault }: Outcome): void {
  Object.assign(response.locals, { code, fault });
}

export function send(response: Response, answer: Answer): void {
  note(response, answer);
  response.status(answer.status).type('json').send(answer.json);
}

/** Refusals have the shape of a GraphQL error, so that clients read them all in one way. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  send(response, { status, code, json: JSON.stringify({ errors: [{ message, extensions: { code } }] }) });
}

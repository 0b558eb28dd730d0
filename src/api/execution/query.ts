/** What a client asks. */
export interface Query {
  text: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}

/** A finished response. It is serialised where it was computed, so that a large one holds up no other thread. */
export interface Answer {
  status: number;
  json: string;
  /** The code of its first error. */
  code?: string;
  /** For the log, where an error was masked. */
  fault?: Fault;
}

/** What is safe to log of an unexpected error. */
export interface Fault {
  kind: string;
  detail?: string;
  path?: string;
}

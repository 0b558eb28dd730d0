import type { GraphQLError } from 'graphql';

/** What a client asks. */
export interface Query {
  text: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}

/** Its errors are fit to show to a client. Without `data`, the query was refused before it ran. */
export interface Result {
  errors?: GraphQLError[];
  data?: Record<string, unknown> | null;
}

// A result on its way from a thread to the client. Its data stays JSON text unless an Apollo plugin reads it:
// parsing it and writing it again would hold up the main thread for about 15 ms a megabyte.
import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import { ShownError, type Fault } from '../errors.js';
import type { Result } from '../query.js';

type JsonOfFields = Record<string, string>;

export interface PostedResult {
  errors?: (GraphQLFormattedError & { fault?: Fault })[];
  data?: JsonOfFields | null;
}

/** The fields of each `data` that nobody has read or replaced. */
const unread = new WeakMap<object, Map<string, string>>();

export const postedResult = ({ errors, data }: Result): PostedResult => ({
  errors: errors?.map((error) => ({ ...error.toJSON(), fault: (error as ShownError).fault })),
  data:
    data && Object.fromEntries(Object.entries(data).map(([name, value]) => [name, JSON.stringify(value)])),
});

function parsedOnDemand(fields: JsonOfFields): Record<string, unknown> {
  const data = {};
  const texts = new Map(Object.entries(fields));
  for (const [name, json] of texts) {
    const set = (value: unknown) => {
      texts.delete(name);
      Object.defineProperty(data, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(data, name, {
      enumerable: true,
      configurable: true,
      set,
      get: () => set(JSON.parse(json)),
    });
  }
  unread.set(data, texts);
  return data;
}

export const receivedResult = ({ errors, data }: PostedResult): Result => ({
  errors: errors?.map(({ message, locations, path, extensions, fault }) =>
    Object.assign(new ShownError(message, { path, extensions }, fault), { locations }),
  ),
  data: data && parsedOnDemand(data),
});

function jsonWith(object: object, texts: Map<string, string>): string {
  const members = Object.keys(object).flatMap((name) => {
    const json: string | undefined = texts.get(name) ?? JSON.stringify(object[name as keyof object]);
    return json === undefined ? [] : `${JSON.stringify(name)}:${json}`;
  });
  return `{${members.join(',')}}`;
}

/** The same text as `JSON.stringify` gives. */
export function stringifyResult(result: FormattedExecutionResult): string {
  const texts = result.data && unread.get(result.data);
  if (!result.data || !texts) return JSON.stringify(result);
  return jsonWith(result, new Map([['data', jsonWith(result.data, texts)]]));
}

import type { Strings } from '../../corpus/columns/strings.js';

/** Takes a property's values as they lie in the columns, so that a large graph needs no object for each. */
export interface ValueSink {
  integer(value: number): void;
  text(bytes: Buffer, start: number, end: number): void;
}

/** One property of a node or link. Transactions, the bulk importer's files and digests are all made from these. */
export interface Property {
  name: string;
  type: 'long' | 'string';
  isList: boolean;
  /** Gives `sink` each value, or none if the property is absent. `at` is a link's position in `targets.items`. */
  write(sink: ValueSink, index: number, at: number): void;
}

export type Value = number | string | (number | string)[] | null;

/** Takes the arrays out once, since those of a large corpus are behind getters. */
export const stringWriter =
  ({ bytes, offsets }: Strings) =>
  (sink: ValueSink, index: number): void =>
    sink.text(bytes, offsets[index], offsets[index + 1]);

export const stringProperty = (name: string, strings: Strings): Property => ({
  name,
  type: 'string',
  isList: false,
  write: stringWriter(strings),
});

/** Parts the items of a list in the bulk importer's files. Within an item it is stored as a space, by either path. */
export const ITEM_SEPARATOR = '\x1f';

export function valueOf(property: Property, index: number, at = 0): Value {
  const values: (number | string)[] = [];
  const text = (bytes: Buffer, start: number, end: number) => {
    const value = bytes.toString('utf8', start, end);
    values.push(property.isList ? value.replaceAll(ITEM_SEPARATOR, ' ') : value);
  };
  property.write({ integer: (value) => values.push(value), text }, index, at);
  if (values.length === 0) return null;
  return property.isList ? values : values[0];
}

/** The Cypher that gives a parameter its property's type, since the driver sends every number as a float. */
export function typed({ type, isList }: Property, expression: string): string {
  if (type === 'string') return expression;
  return `${isList ? 'toIntegerList' : 'toInteger'}(${expression})`;
}

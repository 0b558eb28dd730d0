import { z } from 'zod';
import type { PaperRecord } from '../corpus/record.js';
import { isObject, type JsonFormat, type JsonObject, numberOf } from './input/json.js';
import type { Reading } from './reading.js';
import { yearIn } from './values.js';

/** The source of records that name none, in JSON Lines and tables alike. */
export const OWN_SOURCE = 'user';

// Data frames write a missing value as null, and an id as a number.
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);
const identifier = z.union([z.string(), z.int().transform(String)], 'expected a string or a whole number');
const orString = <Schema extends z.ZodType>(key: string, schema: Schema) =>
  z.preprocess(
    (value) => (typeof value === 'string' || typeof value === 'number' ? { [key]: value } : value),
    schema,
  );
const year = z.union([z.int(), z.string().transform((date) => yearIn(date))], 'expected a year');
const strings = optional(z.array(z.string()));

const nameSchema = z.object({ name: identifier, id: optional(identifier) });
const contextSchema = nameSchema.extend({ abbreviations: strings });
const authorSchema = nameSchema.extend({ unidentified: optional(z.boolean()) });
const referenceSchema = z.object({
  id: optional(identifier),
  context: optional(orString('name', contextSchema)),
  year: optional(year),
});

const paperSchema = z.object({
  source: optional(z.string()),
  id: optional(identifier),
  year: optional(year),
  version: optional(z.int().nonnegative()),
  title: optional(z.string()),
  doi: optional(z.string()),
  pmid: optional(identifier),
  citationCount: optional(z.preprocess((value) => numberOf(value) ?? value, z.int32().nonnegative())),
  venue: optional(orString('name', contextSchema)),
  documentTypes: strings,
  authors: optional(z.array(orString('name', authorSchema))),
  concepts: optional(z.array(orString('name', nameSchema))),
  contexts: optional(z.array(orString('name', contextSchema))),
  references: optional(z.array(orString('id', referenceSchema))),
  funders: strings,
  institutions: strings,
  labels: strings,
});

const KEYS_WITHIN = {
  venue: contextSchema.shape,
  authors: authorSchema.shape,
  concepts: nameSchema.shape,
  contexts: contextSchema.shape,
  references: referenceSchema.shape,
};

function reportUnknownKeys(value: unknown, known: object, prefix: string, reading: Reading): void {
  if (Array.isArray(value)) for (const item of value) reportUnknownKeys(item, known, prefix, reading);
  if (!isObject(value)) return;
  for (const key in value) {
    if (!Object.hasOwn(known, key))
      reading.sink.tally(`values not read, under the unknown key "${prefix}${key}"`);
  }
}

/** Reads one paper in Surprisal's own form. */
export function readOwnRecord(record: JsonObject, reading: Reading): void {
  const parsed = paperSchema.safeParse(record);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw reading.error(
      `"${path.join('.')}" is wrong (${message}). Mend it; docs/formats.md lists the fields.`,
    );
  }
  reportUnknownKeys(record, paperSchema.shape, '', reading);
  for (const [key, known] of Object.entries(KEYS_WITHIN))
    reportUnknownKeys(record[key], known, `${key}.`, reading);
  const { contexts, ...paper } = parsed.data;
  const references = contexts
    ? [...(paper.references ?? []), ...contexts.map((context) => ({ context }))]
    : paper.references;
  reading.paper({
    ...paper,
    source: paper.source ?? OWN_SOURCE,
    id: paper.id ?? paper.doi,
    year: paper.year,
    references,
  });
}

export const jsonLines: JsonFormat = {
  name: 'Surprisal JSON Lines',
  recognises: (first) =>
    'year' in first || ('id' in first && Object.keys(first).every((key) => key in paperSchema.shape)),
  reader: (reading) => (record) => readOwnRecord(record, reading),
};

/** A paper as one line, with its line end, that imports again without loss. */
export const paperLine = (record: PaperRecord): string => `${JSON.stringify(record)}\n`;

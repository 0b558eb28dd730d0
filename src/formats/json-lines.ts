import type {
  AuthorName,
  ContextName,
  Named,
  Organisation,
  PaperRecord,
  Reference,
} from '../corpus/records/record.js';
import {
  arrayOf,
  type Check,
  type Checks,
  expected,
  flag,
  identifier,
  objectWith,
  text,
  WrongValue,
} from './input/json-checks.js';
import { type JsonFormat, type JsonObject, numberOf } from './input/json.js';
import type { Reading } from './reading.js';
import { orcidIn, yearIn } from './values.js';

/** The source of records that name none, in JSON Lines and tables alike. */
export const OWN_SOURCE = 'user';

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const isBare = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';

const year = (value: unknown): number | undefined => {
  if (isWhole(value)) return value;
  return typeof value === 'string' ? yearIn(value) : expected('a year', value);
};

/** An object with a name, or the name alone. */
function nameWith<Name extends Named>(prefix: string, checks: Omit<Checks<Name>, keyof Named>): Check<Name> {
  const check = objectWith<Named>(prefix, { name: identifier, id: identifier, ...checks });
  return (value, onUnknown) => {
    const name = isBare(value) ? { name: identifier(value) } : check(value, onUnknown);
    return name.name === undefined ? expected('a "name"', value) : (name as Name);
  };
}

const context = (prefix: string): Check<ContextName> =>
  nameWith<ContextName>(prefix, {
    abbreviations: arrayOf(text),
    series: text,
    conference: text,
    isTyped: flag,
  });

function organisations(prefix: string): Check<Organisation[]> {
  const check = nameWith(prefix, {});
  return arrayOf((value, onUnknown) => (typeof value === 'string' ? value : check(value, onUnknown)));
}

const author = nameWith<AuthorName>('authors.', {
  unidentified: flag,
  orcid: (value) => orcidIn(identifier(value)) ?? expected('an ORCID', value),
  researcherId: identifier,
  institutions: organisations('authors.institutions.'),
});

const reference = objectWith<Reference>('references.', {
  id: identifier,
  context: context('references.context.'),
  year,
  author: text,
  volume: identifier,
  page: identifier,
});

type OwnRecord = Omit<PaperRecord, 'year'> & { year?: number; contexts?: ContextName[] };

const FIELDS: Checks<OwnRecord> = {
  source: text,
  id: identifier,
  year,
  version: (value) => (isWhole(value) && value >= 0 ? value : expected('a whole number', value)),
  title: text,
  abstract: text,
  doi: text,
  pmid: identifier,
  citationCount: (value) => numberOf(value) ?? expected('a whole number', value),
  venue: context('venue.'),
  volume: identifier,
  page: identifier,
  documentTypes: arrayOf(text),
  authors: arrayOf(author),
  concepts: arrayOf(nameWith('concepts.', {})),
  contexts: arrayOf(context('contexts.')),
  references: arrayOf((value, onUnknown) =>
    isBare(value) ? { id: identifier(value) } : reference(value, onUnknown),
  ),
  funders: organisations('funders.'),
  institutions: organisations('institutions.'),
  labels: arrayOf(text),
};

const checkRecord = objectWith('', FIELDS);

/** Reads papers in Surprisal's own form. Each object given becomes the record. */
export function ownRecordReader(reading: Reading): (record: JsonObject) => void {
  const onUnknown = (key: string): void =>
    reading.sink.tally(`values not read, under the unknown key "${key}"`);
  function checked(record: JsonObject): Partial<OwnRecord> {
    try {
      return checkRecord(record, onUnknown);
    } catch (error) {
      if (!(error instanceof WrongValue)) throw error;
      throw reading.error(
        `"${error.path.join('.')}" is wrong (${error.message}). Mend it; docs/formats.md lists the fields.`,
      );
    }
  }
  return (record) => {
    const paper = checked(record);
    if (paper.contexts) {
      paper.references = [...(paper.references ?? []), ...paper.contexts.map((context) => ({ context }))];
      delete paper.contexts;
    }
    paper.source ??= OWN_SOURCE;
    paper.id ??= paper.doi;
    reading.paper(paper as PaperRecord);
  };
}

export const jsonLines: JsonFormat = {
  name: 'Surprisal JSON Lines',
  recognises: (first, { isNamed }) =>
    // A folder may hold counts by year too.
    ('year' in first && (isNamed || ['id', 'doi', 'title'].some((key) => key in first))) ||
    ('id' in first && Object.keys(first).every((key) => key in FIELDS)),
  reader: ownRecordReader,
};

/** A paper as one line, with its line end, that imports again without loss. */
export const paperLine = (record: PaperRecord): string => `${JSON.stringify(record)}\n`;

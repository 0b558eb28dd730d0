import type { AuthorName, Named, PaperRecord } from '../../corpus/records/record.js';
import type { Reading } from '../reading.js';
import { coded, named } from '../values.js';

// What Lens's CSV and JSON share.

const WORK_FIELDS = ['keywords', 'fields', 'mesh'] as const;
type WorkField = (typeof WORK_FIELDS)[number];

/** Few works have keywords. Lens's fields of study are phrases of the same kind, so the two go together. */
export function workConcepts(reading: Reading) {
  const fields = reading.conceptFields('Lens', WORK_FIELDS, ['keywords', 'fields']);
  const conceptsOf = (terms: (field: WorkField) => string[]): Named[] =>
    fields.flatMap((field) => terms(field).map(field === 'mesh' ? coded : named));
  return { fields, conceptsOf };
}

const SCHEMES = ['cpc', 'ipc', 'uspc'] as const;
export type Scheme = (typeof SCHEMES)[number];

export function patentScheme(reading: Reading): Scheme {
  const [scheme, another] = reading.conceptFields('Lens patent', SCHEMES, ['cpc']);
  if (another)
    throw reading.error('Patent classifications cannot be mixed in one corpus. Choose one of them.');
  return scheme;
}

/** As for PatentsView, a patent's venue is the subclass of its first code, or in USPC the class. */
export function classesOf(given: string[], scheme: Scheme): Pick<PaperRecord, 'concepts' | 'venue'> {
  const codes = given.map((code) => code.replaceAll(' ', ''));
  const main = scheme === 'uspc' ? codes.at(0)?.split('/', 1)[0] : codes.at(0)?.slice(0, 4);
  return {
    concepts: codes.map((id) => ({ id, name: id })),
    venue: main ? { id: main, name: main } : undefined,
  };
}

const FAMILY = /^((?:(?:VAN|VON|DE[LNR]?|DELLA|D[AIOU]S?|L[AE]|TE[NR]) )*\S+) (?=\S)/i;

/** Patent offices write "DOE JANE", which would otherwise be read as Doe Jane. */
export const inventor = (name: string): AuthorName =>
  named(name.includes(',') ? name : name.replace(FAMILY, '$1, '));

import { listAt, listLength, NONE, type Lists } from './lists.js';
import type { AuthorName, ContextName, NameRule, PaperRecord, Reference } from './record.js';
import { indexOfString, stringAt, type StringTable } from './strings.js';

export const PAPER = 0;
export const PART = 1;
export const CITATIONS = 2;

/** `kind`, `batch` (which import), `year` and `citationCount` are numbers. The others index the pool. */
export const SCALARS = [
  'kind',
  'batch',
  'year',
  'citationCount',
  'source',
  'id',
  'key',
  'version',
  'title',
  'doi',
  'pmid',
  'venue',
] as const;
export const TEXT_LISTS = ['documentTypes', 'funders', 'institutions', 'labels'] as const;
export const LISTS = [...TEXT_LISTS, 'authors', 'concepts', 'references'] as const;

/** A reference takes three items of its list: the cited work's key, its context and its year. */
export const REFERENCE_WIDTH = 3;

/**
 * Every record and part of a corpus, with names as the sources gave them, so that aliases and later imports
 * can resolve them again. A row is an index into the columns; a missing value is `NONE`.
 */
export interface Sources
  extends Record<(typeof SCALARS)[number], Int32Array>, Record<(typeof LISTS)[number], Lists> {
  pool: StringTable;
  batchCount: number;
  rules: NameRule[];
  choices: Record<string, string>;
}

/** A name with its id and other names, kept as one string of the pool. */
export interface Mention {
  name: string;
  id: string | undefined;
  /** A context's abbreviations, or the private id of an author who must be merged with nobody. */
  others: string[];
}

const SEPARATOR = '\u001f';

const withoutSeparator = (text: string) =>
  text.includes(SEPARATOR) ? text.replaceAll(SEPARATOR, ' ') : text;

export function encodeMention(name: string, id?: string, others?: string[]): string {
  if (others?.length) return [name, id ?? '', ...others].map(withoutSeparator).join(SEPARATOR);
  return id ? withoutSeparator(name) + SEPARATOR + withoutSeparator(id) : withoutSeparator(name);
}

export function mentionAt({ pool }: Sources, index: number): Mention {
  const [name, id, ...others] = stringAt(pool, index).split(SEPARATOR);
  return { name, id: id || undefined, others };
}

export const textAt = ({ pool }: Sources, index: number): string | undefined =>
  index === NONE ? undefined : stringAt(pool, index);

export const hasSource = ({ source, pool }: Sources, name: string): boolean =>
  source.includes(indexOfString(pool, name));

const numberOrUndefined = (value: number) => (value === NONE ? undefined : value);

export function contextAt(sources: Sources, index: number): ContextName | undefined {
  if (index === NONE) return undefined;
  const { name, id, others } = mentionAt(sources, index);
  return { name, id, abbreviations: others.length > 0 ? others : undefined };
}

function authorAt(sources: Sources, index: number): AuthorName {
  const { name, id, others } = mentionAt(sources, index);
  return { name, id, unidentified: others.length > 0 || undefined };
}

export const referenceAt = (sources: Sources, key: number, context: number, year: number): Reference => ({
  id: textAt(sources, key),
  context: contextAt(sources, context),
  year: numberOrUndefined(year),
});

export const pmidAt = (sources: Sources, index: number): string | undefined =>
  textAt(sources, index)?.slice('pmid:'.length);

/** Whether the row says nothing that a score is computed from, like a row of a table of citation counts. */
export const isThin = ({ concepts, references, authors }: Sources, row: number): boolean =>
  listLength(concepts, row) + listLength(references, row) + listLength(authors, row) === 0;

/** The record that a row holds. `forEachItem` may give it the lists of other rows too. */
export function recordAt(
  sources: Sources,
  row: number,
  forEachItem = (lists: Lists, visit: (item: number) => void) => listAt(lists, row).forEach(visit),
): PaperRecord {
  const items = (lists: Lists) => {
    const distinct = new Set<number>();
    forEachItem(lists, (item) => distinct.add(item));
    return [...distinct];
  };
  const texts = (lists: Lists) => items(lists).map((index) => stringAt(sources.pool, index));
  const cited = listAt(sources.references, row);
  const references: Reference[] = [];
  for (let at = 0; at < cited.length; at += REFERENCE_WIDTH) {
    references.push(referenceAt(sources, cited[at], cited[at + 1], cited[at + 2]));
  }
  const version = textAt(sources, sources.version[row]);
  return {
    source: stringAt(sources.pool, sources.source[row]),
    id: stringAt(sources.pool, sources.id[row]),
    year: sources.year[row],
    version: version === undefined ? undefined : Number(version),
    title: textAt(sources, sources.title[row]),
    doi: textAt(sources, sources.doi[row]),
    pmid: pmidAt(sources, sources.pmid[row]),
    citationCount: numberOrUndefined(sources.citationCount[row]),
    venue: contextAt(sources, sources.venue[row]),
    documentTypes: texts(sources.documentTypes),
    authors: items(sources.authors).map((index) => authorAt(sources, index)),
    concepts: items(sources.concepts).map((index) => {
      const { name, id } = mentionAt(sources, index);
      return { name, id };
    }),
    references,
    funders: texts(sources.funders),
    institutions: texts(sources.institutions),
    labels: texts(sources.labels),
  };
}

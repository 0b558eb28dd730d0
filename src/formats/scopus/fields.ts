import type { AuthorName, Reference } from '../../corpus/records/record.js';
import type { Reading } from '../reading.js';
import { distinct, splitList } from '../values.js';
import { parseReferences } from './references.js';

// What Scopus's CSV, RIS and BibTeX share.

const CONCEPT_FIELDS = ['keywords', 'author-keywords', 'index-keywords'] as const;

export const scopusConceptFields = (reading: Reading): (typeof CONCEPT_FIELDS)[number][] =>
  reading.conceptFields('Scopus', CONCEPT_FIELDS, ['keywords']);

export const eidIn = (link: string): string | undefined =>
  /(?:eid=2-s2\.0-|scopus\.com\/pages\/publications\/)(\d+)/i.exec(link)?.[1].replace(/^/, '2-s2.0-');

/** Reads a list of references, and reports how many name a source. */
export function scopusReferences(text: string, { sink }: Reading): Reference[] {
  const references = parseReferences(text.replaceAll('\u00a0', ' '));
  const parsed = references.filter(({ context }) => context).length;
  if (parsed > 0) sink.tally('Scopus references that name a source', parsed);
  if (parsed < references.length)
    sink.tally('Scopus references that name no source', references.length - parsed);
  return references;
}

/** Names read "Doe, Jane (123); Roe, Rex (456)", "Doe J.; Roe R." or, in older exports, "Doe J., Roe R.". */
export function scopusAuthors(nameCell: string, idCell: string, { sink }: Reading): AuthorName[] {
  if (/^\[No author/i.test(nameCell)) return [];
  const ids = splitList(idCell.replace(/\.0$/, ''), /[;,]/).filter((id) => /^\d+$/.test(id));
  const hasSemicolons = nameCell.includes(';') || ids.length === 1 || nameCell.endsWith(')');
  const names = splitList(
    nameCell,
    hasSemicolons ? ';' : /, (?!(?:Jr|Sr|I{2,3}|IV)\b|(?:\p{Lu}\.-?)+(?:,|$))/u,
  );
  // Where the counts differ, no name can be told to belong to an id.
  if (ids.length > 0 && ids.length !== names.length && !nameCell.endsWith(')')) {
    sink.tally('Scopus records whose authors are known by id alone, since names and ids differ in number');
    return ids.map((id) => ({ name: '', id }));
  }
  return names.map((text, at) => {
    const [, name = text, id = ids.at(at)] = /^(.*) \((\d+)\)$/.exec(text) ?? [];
    return { name, id };
  });
}

/** A number with no word beside it but "grant" or the like. "Horizon 2020" is a funder. */
const isGrant = (text: string): boolean =>
  /\d{3}/.test(text) && !/(?:^|\s)(?!grant|award|contract|number)\p{L}{4,}(?:\s|$)/iu.test(text);

/** Each funder reads "name, acronym: grants" or "name, (grants)", and a grant may stand alone. */
export const scopusFunders = (cell: string): string[] =>
  distinct(splitList(cell, /[;\n]/).map((entry) => entry.split(/,\s|:/, 1)[0])).filter(
    (name) => !isGrant(name),
  );

// A mention is a name with all that its source says of it, as one string. So the database can count and join it.
import type { AuthorName, ContextName, Named, Organisation } from './record.js';
import { stringAt, type Strings } from '../columns/strings.js';

export const BETWEEN_PARTS = '\u001f';
export const BETWEEN_ITEMS = '\u001e';

const plain = (text = '') =>
  text.includes(BETWEEN_PARTS) || text.includes(BETWEEN_ITEMS)
    ? text.replaceAll(BETWEEN_PARTS, ' ').replaceAll(BETWEEN_ITEMS, ' ')
    : text;

function joined(parts: string[]): string {
  while (parts.length > 1 && !parts[parts.length - 1]) parts.pop();
  return parts.join(BETWEEN_PARTS);
}

export const joinParts = (parts: (string | undefined)[]): string => joined(parts.map(plain));

/** It runs for every name and reference, and `split` takes several times as long. */
export function partsOf(mention: string): (string | undefined)[] {
  const parts = [];
  let start = 0;
  for (let end; (end = mention.indexOf(BETWEEN_PARTS, start)) >= 0; start = end + 1)
    parts.push(mention.slice(start, end) || undefined);
  parts.push(mention.slice(start) || undefined);
  return parts;
}

export function encodeName(name: Organisation): string {
  if (typeof name === 'string') return plain(name);
  return name.id ? plain(name.name) + BETWEEN_PARTS + plain(name.id) : plain(name.name);
}

export function decodeName(mention: string): Named {
  const [name = '', id] = partsOf(mention);
  return { name, id };
}

export function encodeContext(context: ContextName): string {
  const { name, id, abbreviations, series, conference, isTyped } = context;
  if (!abbreviations && !series && !conference && !isTyped) return encodeName(context);
  const shortNames = abbreviations?.map(plain).join(BETWEEN_ITEMS) ?? '';
  return joined([plain(name), plain(id), shortNames, plain(series), plain(conference), isTyped ? 't' : '']);
}

export function decodeContext(mention: string): ContextName {
  const [name = '', id, abbreviations, series, conference, typed] = partsOf(mention);
  const isTyped = typed ? true : undefined;
  return { name, id, abbreviations: abbreviations?.split(BETWEEN_ITEMS), series, conference, isTyped };
}

export interface AuthorMention extends Omit<AuthorName, 'unidentified' | 'institutions'> {
  /** Set for an author who must be merged with nobody: the record's id and the author's place in it. */
  privateId?: string;
}

export function encodeAuthor(author: AuthorMention): string {
  const { name, id, privateId, orcid, researcherId } = author;
  if (!privateId && !orcid && !researcherId) return encodeName(author);
  return joinParts([name, id, privateId, orcid, researcherId]);
}

export function decodeAuthor(mention: string): AuthorMention {
  const [name = '', id, privateId, orcid, researcherId] = partsOf(mention);
  return { name, id, privateId, orcid, researcherId };
}

export const nameAt = (mentions: Strings, index: number): Named => decodeName(stringAt(mentions, index));

export const contextAt = (mentions: Strings, index: number): ContextName =>
  decodeContext(stringAt(mentions, index));

export const authorAt = (mentions: Strings, index: number): AuthorMention =>
  decodeAuthor(stringAt(mentions, index));

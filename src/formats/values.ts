import { foldName } from '../corpus/records/names.js';
import type { AuthorName, Named, Organisation } from '../corpus/records/record.js';
import { withoutEntities } from './markup.js';

/** The first four-digit number in a date of any layout. A database may write "20190312", and a spreadsheet "2,019". */
export function yearIn(text = ''): number | undefined {
  const digits = /^[12]\d{3}(?=[01]\d[0-3]\d$)|(?<!\d)\d{4}(?!\d)/.exec(text)?.[0];
  return digits ? Number(digits) : /^\d\D\d{3}|^[０-９]{4}$/.test(text) ? parseCount(text) : undefined;
}

// A count is whole, so three digits after a mark are thousands, and other zeros are decimals.
const GROUPED = /^[1-9]\d{0,2}(?:[,.'’ ]\d{2,3})*[,.'’ ]\d{3}(?=(?:[.,]00?)?$)/;
const DECIMAL = /^\+?\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i;

/** A whole number, with or without thousands separators. */
export function parseCount(given: string): number | undefined {
  const text = given.normalize('NFKC');
  const digits = GROUPED.exec(text)?.[0].replace(/\D/g, '') ?? DECIMAL.exec(text)?.[0].replace(',', '.');
  const count = Number(digits);
  return Number.isInteger(count) && count < 2 ** 31 ? count : undefined;
}

/** Some DOIs end in ";2" or ";2-X", where the semicolon parts nothing. */
export const BETWEEN_IDS = /(?<!\.CO);|;(?!2)|[|\n]/i;

export function splitList(text: string | undefined, separator: string | RegExp = ';'): string[] {
  const items: string[] = [];
  for (const piece of text ? withoutEntities(text).split(separator) : []) {
    const item = piece.trim();
    if (item) items.push(item);
  }
  return items;
}

export const named = (name: string): Named => ({ name });

/** A term of a closed list that has no ids. Giving it one keeps it from being folded like free text. */
export const coded = (name: string): Named => ({ name, id: foldName(name) });

/** The bare ORCID at the end of a text or a URL. */
export const orcidIn = (text = ''): string | undefined =>
  /(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dX])\/?\s*$/i.exec(text)?.slice(1).join('-').toUpperCase();

/** The first page of a range such as "12-19" or "e12–e19". */
export const firstPage = (pages = ''): string | undefined => /^[^\s,;–-]+/.exec(pages.trim())?.[0];

export const distinct = (texts: (string | null | undefined)[]): string[] =>
  [...new Set(texts)].filter((text): text is string => Boolean(text));

export const familyGiven = (family: string | undefined, given: string | undefined): string =>
  family && given ? `${family}, ${given}` : family || given || '';

export const withInstitutions = (author: AuthorName, institutions: Organisation[]): AuthorName =>
  institutions.length > 0 ? { ...author, institutions } : author;

/** Each funder or institution once, with its id if it has one. */
export function organisationsOf(given: Partial<Named>[]): Organisation[] {
  const organisations = new Map<string, Organisation>();
  for (const { name, id } of given) {
    if (id) organisations.set(id, { name: name ?? id, id });
    else if (name) organisations.set(name, name);
  }
  return [...organisations.values()];
}

const INSTITUTION_WORDS = [
  /\bUniv|Universit|Polytech|Politec|Institute of Technology/i,
  /Academy|Hospital|College|Institut|Laborator|Cent(er|re)\b|Museum|\b(Inc|Ltd|Corp|GmbH)\b/i,
];

/** Of each free-text address, the part that names a university, or failing that another institution. */
export const institutionsIn = (addresses: string[]): string[] =>
  distinct(
    distinct(addresses).map((address) => {
      const parts = splitList(address, /[,;]/);
      return INSTITUTION_WORDS.map((words) => parts.findLast((part) => words.test(part))).find(Boolean);
    }),
  );

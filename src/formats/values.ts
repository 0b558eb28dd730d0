import type { Named } from '../corpus/record.js';

/** The first four-digit number in a date of any layout. */
export function yearIn(text: string | null | undefined): number | undefined {
  const digits = /(?<!\d)\d{4}(?!\d)/.exec(text ?? '')?.[0];
  return digits ? Number(digits) : undefined;
}

// A count is whole, so three digits after a mark are thousands, and one or two zeros are decimals.
const COUNT = /^\+?(\d+|[1-9]\d{0,2}(?:[,.'’\s]\d{2,3})*[,.'’\s]\d{3})(?:[.,]0+)?$/;

/** A whole number, with or without thousands separators. */
export function parseCount(text: string | undefined): number | undefined {
  const grouped = text && /^[1-9]\d{0,2}[.,]000$/.test(text) ? text : COUNT.exec(text ?? '')?.[1];
  return grouped ? Number(grouped.replace(/\D/g, '')) : undefined;
}

export function splitList(text: string | undefined, separator: string | RegExp = ';'): string[] {
  const items: string[] = [];
  for (const piece of text ? text.split(separator) : []) {
    const item = piece.trim();
    if (item) items.push(item);
  }
  return items;
}

export const named = (name: string): Named => ({ name });

export const distinct = (texts: (string | null | undefined)[]): string[] =>
  [...new Set(texts)].filter((text): text is string => Boolean(text));

export const familyGiven = (family: string | undefined, given: string | undefined): string =>
  family && given ? `${family}, ${given}` : family || given || '';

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

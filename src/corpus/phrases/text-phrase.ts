import { textAt } from '../columns/texts.js';
import type { Dataset } from '../dataset.js';
import type { KeyHash } from './phrase-keys.js';
import type { Counts } from './usage.js';

export interface PaperText {
  title: string;
  abstract: string;
}

export const textOfPaper = ({ titles, abstracts }: Dataset, paper: number): PaperText => ({
  title: textAt(titles, paper),
  abstract: textAt(abstracts, paper),
});

/** The abstract's characters are counted on from the title's. */
export interface Span {
  start: number;
  end: number;
}

export interface Occurrence extends Span {
  of: TextPhrase;
  /** Whether it could be a concept here though no paper has had it as a keyword. */
  isWellFormed: boolean;
}

/**
 * A phrase of one text: one that the keys know, or one that has the shape of a concept. Its span is its first, and its
 * counts are of earlier years' papers.
 */
export interface TextPhrase extends KeyHash, Span, Counts {
  /** `NONE` if the keys lack it. */
  phrase: number;
  wordCount: number;
  /** The text gives it an acronym. */
  isDefined: boolean;
  count: number;
  wellFormedCount: number;
  /** Of the first well formed occurrence. */
  wellFormedStart: number;
  /** Bits for the lists of a reading that it may enter. */
  roles: number;
  /** Its occurrences that count for the list that is being made. */
  tally: number;
}

export const textPhrase = (
  phrase: number,
  first: number,
  second: number,
  wordCount: number,
  start: number,
  end: number,
): TextPhrase => ({
  phrase,
  first,
  second,
  wordCount,
  start,
  end,
  isDefined: false,
  count: 0,
  wellFormedCount: 0,
  wellFormedStart: start,
  roles: 0,
  tally: 0,
  keyword: 0,
  featured: 0,
  used: 0,
  held: 0,
});

/** Where a span lies. */
export function placeOf({ title }: PaperText, { start, end }: Span): Span & { field: keyof PaperText } {
  if (start < title.length) return { field: 'title', start, end };
  return { field: 'abstract', start: start - title.length, end: end - title.length };
}

export function wordsAt(text: PaperText, span: Span): string {
  const { field, start, end } = placeOf(text, span);
  return text[field].slice(start, end).replace(/\s+/g, ' ');
}

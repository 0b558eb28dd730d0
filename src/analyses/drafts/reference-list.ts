import { findPapers, type Dataset } from '../../corpus/dataset.js';
import { NONE } from '../../corpus/columns/lists.js';
import { findJournal } from './find-journal.js';

const NUMBERED = /^[ \t]*(?:\[\d{1,3}\]|\d{1,3}[.)])\s+/m;
/** In a list without numbers, a wrapped line may start with a page, as in "109. doi:…". */
const SURELY_NUMBERED = /^[ \t]*(?:\[\d{1,3}\]|[12][.)])\s/m;
const BLANK_LINE = /\n[ \t\r]*\n/;
/** Longer lines than this are whole references, and not the pieces that a page's width left. */
const WIDEST_PAGE = 130;

/** The entries of a pasted list: they are numbered, or parted by blank lines, or else each on a line. */
export function referencesIn(list: string): string[] {
  const text = list.trim();
  const isWrapped = text.split('\n').every(({ length }) => length <= WIDEST_PAGE);
  const isNumbered = text.search(NUMBERED) === 0 || SURELY_NUMBERED.test(text);
  const between = isNumbered ? NUMBERED : isWrapped && BLANK_LINE.test(text) ? BLANK_LINE : /\n(?![ \t])/;
  return text
    .split(between)
    .map((entry) => entry.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

const DOI = /\b10\.\d{4,9}\/\S*[^\s.,;]/;
const LINK = /(?:https?:\/\/|\bdoi:? ?|\b10\.\d{4,9}\/)\S*/gi;
/** A volume, a page or a year, which is what follows a source's name in every style. */
const DETAILS = /[\s,.;:(]+(?:(?:vol|volume|no|pp?|v|art)\b\.? ?|[VP])?\d/gi;
const PIECE_END = /[.,;:?!)"”'’]+\s+(?:in:? )?|\.(?=\p{Lu})/giu;
const MOST_PIECES = 10;
const MOST_PLACES = 12;
const LONGEST_ENTRY = 2000;

/** Whether the words before `start` are more of an abbreviated name, as "Am." is before "J. Bot.". */
const continuesAbbreviation = (entry: string, start: number) =>
  /(?:^|[.,)"”] )\p{Lu}\p{L}{0,7}\. ?$/u.test(entry.slice(Math.max(0, start - 12), start)) &&
  !/, (?:\p{Lu}\. ?)+$/u.test(entry.slice(Math.max(0, start - 12), start));

/** The context of one reference in any common style: that of the paper which it names, or the journal in it. */
export function contextOfReference(dataset: Dataset, reference: string): number {
  const [paper] = findPapers(dataset, DOI.exec(reference)?.[0] ?? reference) as (number | undefined)[];
  if (paper !== undefined && dataset.venues[paper] !== NONE) return dataset.venues[paper];
  const entry = reference
    .slice(-LONGEST_ENTRY)
    .replace(LINK, '')
    .replace(/[\s.]+$/, '');
  const starts = [0, ...Array.from(entry.matchAll(PIECE_END), ({ 0: mark, index }) => index + mark.length)];
  const ends = [...Array.from(entry.matchAll(DETAILS), ({ index }) => index), entry.length];
  // A title's words may be a journal's name too, so the last place that fits is taken, and there the longest name.
  for (const end of ends.slice(-MOST_PLACES).reverse()) {
    for (const start of starts.filter((at) => at < end).slice(-MOST_PIECES)) {
      const name = entry.slice(start, end);
      const isAuthor = start === 0 && end < entry.length && starts.some((at) => at > end + 12);
      const isTail = (name.includes('.') || !name.includes(' ')) && continuesAbbreviation(entry, start);
      if (isAuthor || isTail || !/^\p{L}.*\p{L}{2}/u.test(name)) continue;
      const context = findJournal(dataset.contexts, name);
      if (context !== NONE) return context;
    }
  }
  return NONE;
}

import type { ContextName, Reference } from '../../corpus/records/record.js';
import { namesSource } from '../cited-source.js';
import { firstPage, splitList } from '../values.js';

const CLOSING_YEAR = /(?:^|, )\(([12]\d{3})\)$/;
const INNER_YEAR = /\(([12]\d{3})\)(?: |$)/g;

/** Since 2023 the year closes a reference. Before, it stood between the title and the journal. */
export function parseReferences(cell: string): Reference[] {
  const pieces = splitList(cell, cell.includes('; ') ? /; |(?<=\)|\d\d);(?=\p{Lu})/u : ';');
  const closed = pieces.filter((piece) => CLOSING_YEAR.test(piece)).length;
  const inner = pieces.filter((piece) => /\([12]\d{3}\) \S/.test(piece)).length;
  return closed >= inner ? joinAuthors(pieces).map(parseNewStyle) : pieces.map(parseOldStyle);
}

/** In the new style "; " parts authors too, and occurs in titles, so a reference runs on to its year. */
function joinAuthors(pieces: string[]): string[] {
  const references: string[] = [];
  let start = 0;
  pieces.forEach((piece, at) => {
    if (!CLOSING_YEAR.test(piece) && !/, pp?\. \S+$/i.test(piece) && at < pieces.length - 1) return;
    references.push(pieces.slice(start, at + 1).join('; '));
    start = at + 1;
  });
  return references;
}

/** Pages, or a volume or issue: "12", "3-4", "E87-A", "SUPPL. 2", "7819 LNAI", "XIV". */
const DETAIL =
  /^(?:[Pp]{1,2}\. (?=\S*\d|\S+$)|[A-Za-z]{0,4}[-.]?\d[\w./–-]*(?: (?:[A-Z]{1,5}\.?|\d+))*$|(?:\d+ )?(?:[Ss]uppl|SUPPL|Pt\b|PART\b|Part \w+$|SPEC|V(?:ol|OL)\b|N[oO]\.)|[IVXL]+$|[A-Z]$)/;
const AUTHOR = /(?:^|[\s.-])\p{Lu}\.$|^(?:[Ee]t al|ET AL)\.?$/u;
const TITLE_OF_JOURNAL =
  /^(?:(?:\p{Lu}\S* ){0,2}(?:(?:Journal|Transactions|Annals) o[fn]|(?:JOURNAL|TRANSACTIONS|ANNALS) O[FN]) |(?:Int\.? )?J\.? |IEEE|ACM |Proc(?:eedings)?\b|PROC(?:EEDINGS)?\b)/u;

/** "authors, title, journal, volume, issue, pages, (year)" is read from its end, since titles hold commas. */
function parseNewStyle(text: string): Reference {
  const dated = CLOSING_YEAR.exec(text);
  const fields = splitList(text.slice(0, dated?.index), ', ');
  let end = fields.length;
  while (end > 0 && DETAIL.test(fields[end - 1])) end--;
  const afterAuthors = fields.findIndex((field) => !AUTHOR.test(field));
  const titles = afterAuthors < 0 ? [] : fields.slice(afterAuthors, end);
  const isSource = titles.length > 0 && (dated !== null || end < fields.length);
  return {
    context: isSource ? typedSource(withoutTitleTail(journalAtEnd(titles))) : undefined,
    year: dated ? Number(dated[1]) : undefined,
    author: firstAuthor(text),
    ...placeIn(fields.slice(end).join(', ')),
  };
}

/** Scopus leaves a source's name as the citing author typed it. */
const typedSource = (name: string): ContextName | undefined =>
  namesSource(name) ? { name, isTyped: true } : undefined;

/** "Doe J.A.", "Doe JA", "Doe, J.A." or "Doe, Jane". */
const FIRST_AUTHOR = /^(?:[^,;()]{2,30},? (?:\p{Lu}\.?-?){1,4}|[^\s,;()]+, \p{Lu}[^,;()]{1,20})(?=[,;] )/u;

const firstAuthor = (text: string): string | undefined => FIRST_AUTHOR.exec(text)?.[0];

/** Of "12 (3), pp. 45-67" or "12, 3, pp. 45-67". */
const placeIn = (details: string): Pick<Reference, 'volume' | 'page'> => ({
  volume: /^[A-Z]?\d+(?=[,. ]|$)/.exec(details)?.[0],
  page: firstPage(/(?:^|, )pp?\. (\w+)/i.exec(details)?.[1]),
});

/** A full stop after a word that cannot be an abbreviation: one in lower case, or with the ending of a whole word. */
const SENTENCE_END =
  / \p{Ll}{4,}[.?] (?=\p{Lu})|(?=\p{L}{6})\p{L}+(?:[aeioyAEIOY]|land|ing|ion|ment|ics|ies|LAND|ING|ION|MENT|ICS|IES)\. (?=\p{Lu}[^. ]* [^.]+$)/u;

/** Where a full stop and no comma closes the title, its last words stand before the journal's name. */
function withoutTitleTail(name: string): string {
  const end = /[.?] /.test(name) && name.length < 300 ? SENTENCE_END.exec(name) : null;
  return end ? name.slice(end.index + end[0].length) : name;
}

/** The last field, unless the journal's own name plainly holds commas. A book has only its title. */
function journalAtEnd(titles: string[]): string {
  const last = titles.length - 1;
  const opening = titles.findLastIndex(
    (field, at) => at > 0 && at >= last - 3 && TITLE_OF_JOURNAL.test(field),
  );
  if (opening >= 0) return titles.slice(opening).join(', ');
  return titles
    .slice(/^(and|&) /i.test(titles[last]) ? Math.max(Math.min(1, last), last - 2) : last)
    .join(', ');
}

/** "authors, title (year) journal, volume (issue), pages. , notes" */
function parseOldStyle(text: string): Reference {
  const [first] = text.matchAll(INNER_YEAR);
  if (!first) return {};
  const details =
    /, (?:[,(]|[Pp]{1,2}\. |[Vv](?:ol|OL)\. |[A-Z]{0,4}-?\d\S*(?:[,.]| \(| [A-Z]{1,5}\b|$))|\. ,|,$/g;
  details.lastIndex = first.index;
  const upToDetails = text.slice(0, details.exec(text)?.index);
  // A title may hold a year in brackets too.
  const dated = [...upToDetails.matchAll(INNER_YEAR)].at(-1) ?? first;
  const name = upToDetails.slice(dated.index + dated[0].length).trim();
  return {
    context: /^(?:,|pp?\. )/i.test(name) ? undefined : typedSource(name),
    year: Number(dated[1]),
    author: firstAuthor(text),
    ...placeIn(text.slice(upToDetails.length + 2)),
  };
}

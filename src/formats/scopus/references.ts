import type { Reference } from '../../corpus/record.js';
import { named, splitList } from '../values.js';

const CLOSING_YEAR = /(?:^|, )\(([12]\d{3})\)$/;
const INNER_YEAR = /\(([12]\d{3})\)(?: |$)/g;

/** Since 2023 the year closes a reference. Before, it stood between the title and the journal. */
export function parseReferences(cell: string): Reference[] {
  const pieces = splitList(cell, /; /);
  const closed = pieces.filter((piece) => CLOSING_YEAR.test(piece)).length;
  const inner = pieces.filter((piece) => /\([12]\d{3}\) \S/.test(piece)).length;
  return closed >= inner ? joinAuthors(pieces).map(parseNewStyle) : pieces.map(parseOldStyle);
}

/** In the new style "; " parts authors too, and occurs in titles, so a reference runs on to its year. */
function joinAuthors(pieces: string[]): string[] {
  const references: string[] = [];
  let start = 0;
  pieces.forEach((piece, at) => {
    if (!CLOSING_YEAR.test(piece) && !/, pp?\. \S+$/.test(piece) && at < pieces.length - 1) return;
    references.push(pieces.slice(start, at + 1).join('; '));
    start = at + 1;
  });
  return references;
}

/** Pages, or a volume or issue: "12", "3-4", "E87-A", "SUPPL. 2", "7819 LNAI", "XIV". */
const DETAIL =
  /^(?:pp?\. |[A-Za-z]{0,4}[-.]?\d[\w./–-]*(?: (?:[A-Z]{1,5}\.?|\d+))*$|(?:\d+ )?(?:[Ss]uppl|SUPPL|Pt\b|PART\b|Part \w+$|SPEC|Vol\b|No\.)|[IVXL]+$|[A-Z]$)/;
const AUTHOR = /(?:^|[\s.-])\p{Lu}\.$|^[Ee]t al\.?$/u;
const TITLE_OF_JOURNAL =
  /^(?:(?:\p{Lu}\S* ){0,2}(?:Journal|Transactions|Annals) o[fn] |(?:Int\.? )?J\.? |IEEE|ACM |Proc(?:eedings)?\b)/u;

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
    context: isSource ? named(journalAtEnd(titles)) : undefined,
    year: dated ? Number(dated[1]) : undefined,
  };
}

/** The last field, unless the journal's own name plainly holds commas. A book has only its title. */
function journalAtEnd(titles: string[]): string {
  const last = titles.length - 1;
  const opening = titles.findLastIndex(
    (field, at) => at > 0 && at >= last - 3 && TITLE_OF_JOURNAL.test(field),
  );
  if (opening >= 0) return titles.slice(opening).join(', ');
  return titles
    .slice(/^(and|&) /.test(titles[last]) ? Math.max(Math.min(1, last), last - 2) : last)
    .join(', ');
}

/** "authors, title (year) journal, volume (issue), pages. , notes" */
function parseOldStyle(text: string): Reference {
  const [first] = text.matchAll(INNER_YEAR);
  if (!first) return {};
  const details = /, (?:[,(]|pp?\. |[Vv]ol\. |[A-Z]{0,4}-?\d\S*(?:[,.]| \(| [A-Z]{1,5}\b|$))|\. ,|,$/g;
  details.lastIndex = first.index;
  const upToDetails = text.slice(0, details.exec(text)?.index);
  // A title may hold a year in brackets too.
  const dated = [...upToDetails.matchAll(INNER_YEAR)].at(-1) ?? first;
  const name = upToDetails.slice(dated.index + dated[0].length).trim();
  return {
    context: /^(?!,|https?:|pp?\. ).*\p{L}/u.test(name) ? named(name) : undefined,
    year: Number(dated[1]),
  };
}

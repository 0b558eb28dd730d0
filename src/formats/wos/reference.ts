import type { Reference } from '../../corpus/records/record.js';
import { namesSource } from '../cited-source.js';
import { splitList } from '../values.js';

const YEAR = /(?:^|, )[12]\d{3}(?=, |$)/g;
/** What follows the source: a volume, a page, a DOI or an article number. */
const DETAILS =
  /, (?:[VPp]\[?[A-Za-z]{0,4}[-.]?\d|[VPp][IVXLCivxlc]+(?:,|$)|V[A-Z][a-z]*(?:,|$)|DOI |ARTN |PII |UNSP |Patent No)/g;
const DOI = /DOI \[?(?:DOI |https?:\/\/[a-z.]+\/)*(10\.\d{4,9}\/(?:[^\s,]|,(?! ))+)/g;
const VOLUME = /, V([^\s,]+)(?=,|$)/y;
const PAGE = /, (?:[Pp]|ARTN |UNSP )([^\s,]+)(?=,|$)/g;
/** A note that the work is in press, or the brackets and first half of a bilingual name. */
const DECORATION = /^IN PRESS | IN PRESS$|^\[[^,]*, (.+)\]$/;

/** A semicolon that bibliometrix wrote has no space after it, like those that end some DOIs. */
const BARE_SEMICOLON = /;(?!\d(?:-[\w#])?(?:[;,\]\s]|$))/;

/** The references of a cell, or of a text with one on each line. */
export function splitReferences(text: string): string[] {
  if (text.includes('\n')) return splitList(text, /;?\s*\n/);
  const spaced = splitList(text, '; ');
  const bare = /;\S/.test(text) ? splitList(text, BARE_SEMICOLON) : spaced;
  return bare.length > 2 * spaced.length - 1 ? bare : spaced;
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Reads "author, year, source, volume, page, DOI", of which any may be missing. */
export function parseReference(text: string): Reference {
  // This runs millions of times, so it avoids making match objects where it can.
  YEAR.lastIndex = 0;
  const yearEnd = YEAR.test(text) ? YEAR.lastIndex : 0;
  const details = find(DETAILS, text, yearEnd);
  const end = details ? details.index : text.length;
  const source = yearEnd ? text.slice(yearEnd + 2, end) : undatedSource(text.slice(0, end), details !== null);
  const name =
    source.startsWith('[') || source.includes('IN PRESS') ? source.replace(DECORATION, '$1') : source;
  const doi = details ? find(DOI, text, end)?.[1] : undefined;
  const author = yearEnd > 6 ? text.slice(0, yearEnd - 6) : undefined;
  return {
    id: doi?.endsWith(']') ? doi.slice(0, -1) : doi,
    context: namesSource(name) ? { name } : undefined,
    year: yearEnd ? Number(text.slice(yearEnd - 4, yearEnd)) : undefined,
    author: author?.startsWith('[Anon') ? undefined : author,
    volume: details ? find(VOLUME, text, end)?.[1] : undefined,
    page: details ? find(PAGE, text, end)?.[1] : undefined,
  };
}

/** With no year to go by, the source is the last field. A lone field is one only if a volume or page follows. */
function undatedSource(fields: string, hasDetails: boolean): string {
  const comma = fields.lastIndexOf(', ');
  if (comma >= 0) return fields.slice(comma + 2);
  return hasDetails ? fields : '';
}

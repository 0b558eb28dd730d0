import { decodeHTMLStrict } from 'entities/decode';

const BLOCK = /<\/?(?:jats:)?(?:p|br|div|sec|title|h\d|li|list-item)(?:\s[^<>]*)?\/?>/gi;
/** Only what has a tag's form, so that "a<b and c>d" stays. */
const TAG = /<\/?[a-z][\w:-]*(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'))*\s*\/?>/gi;

/** Many records hold HTML's "&amp;" or "&lt;", even escaped twice over, whose semicolon would part a list. */
export const withoutEntities = (text: string): string =>
  text.includes('&') ? decodeHTMLStrict(text.replace(/&(?: ?amp;)+/gi, '&')).replaceAll('\u00a0', ' ') : text;

/** The text of a title or abstract that may hold HTML, JATS or MathML. */
export function withoutMarkup(html: string): string {
  const text = html.includes('<')
    ? html.replace(BLOCK, ' ').replace(TAG, '').replace(/\s+/g, ' ').trim()
    : html;
  return withoutEntities(text);
}

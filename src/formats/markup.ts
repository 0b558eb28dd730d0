const ESCAPED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const BLOCK = /<\/?(?:jats:)?(?:p|br|div|sec|title|h\d|li|list-item)(?:\s[^<>]*)?\/?>/gi;
/** Only what has a tag's form, so that "a<b and c>d" stays. */
const TAG = /<\/?[a-z][\w:-]*(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'))*\s*\/?>/gi;

function unescaped(escape: string, name: string): string {
  if (!name.startsWith('#')) return Object.hasOwn(ESCAPED, name) ? ESCAPED[name] : escape;
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : escape;
}

/** The text of a title or abstract that may hold HTML, JATS or MathML. */
export function withoutMarkup(html: string): string {
  const text = html.includes('<')
    ? html.replace(BLOCK, ' ').replace(TAG, '').replace(/\s+/g, ' ').trim()
    : html;
  return text.includes('&') ? text.replace(/&(#?\w{1,8});/g, unescaped) : text;
}

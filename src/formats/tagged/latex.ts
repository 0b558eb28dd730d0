/** Each accent's command, and at the same place its combining mark. */
const ACCENTS = '`\'^~=u."rHvdck';
const MARKS = '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328';
const ACCENTED = /\\(?:([`'^~=."])|([urHvdck])(?=[\s{]))\s*(?:\{\s*\\?([A-Za-z])\s*\}|\\?([A-Za-z]))/g;
const SYMBOLS = new Map(
  Object.entries({
    ...{
      ss: 'ß',
      o: 'ø',
      O: 'Ø',
      l: 'ł',
      L: 'Ł',
      ae: 'æ',
      AE: 'Æ',
      oe: 'œ',
      OE: 'Œ',
      aa: 'å',
      AA: 'Å',
      i: 'ı',
    },
    ...{
      textendash: '–',
      textemdash: '—',
      textquoteright: '’',
      textquotesingle: "'",
      textless: '<',
      textgreater: '>',
    },
    ...{ textcopyright: '©', copyright: '©' },
  }),
);
const FORMATTING = /^(?:text\w+|math\w+|emph?|it|bf|rm|sc|tt|url|mbox|relax|ensuremath)$/;

/** The text of a BibTeX value. Exporters escape little, so a bare %, $ or ~ is itself. Line ends are kept. */
export function fromLatex(value: string): string {
  if (!/[\\{}`]/.test(value)) return value;
  return value
    .replace(ACCENTED, (_, sign?: string, letter?: string, braced?: string, bare?: string) =>
      `${braced ?? bare}${MARKS[ACCENTS.indexOf(sign ?? letter ?? '')]}`.normalize(),
    )
    .replace(/\\([A-Za-z]+)( ?)|\\(.)|[{}]/g, (_, command?: string, space = '', escaped: string = '') => {
      if (!command) return escaped;
      // A Greek letter or another symbol reads well enough by its name.
      return SYMBOLS.get(command) ?? (FORMATTING.test(command) ? '' : command + String(space));
    })
    .replace(/``|''/g, '"');
}

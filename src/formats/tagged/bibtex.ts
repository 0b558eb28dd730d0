import type { BibtexEntry } from '@citation-js/core';
import { messageOf } from '../../common/errors.js';
import { eachLine, opensWith, type Text } from '../input/text.js';
import type { Reading } from '../reading.js';
import { FIELDS_READ, tagsOfEntry } from './bibtex-entry.js';
import { taggedRecordReader } from './record.js';

const ENTRY_START = /^[\s\ufeff]*@([A-Za-z]+)\s*[{(]/;
/** Scopus writes names such as "funding_text 1", and keys with spaces and brackets, which BibTeX does not allow. */
const NUMBERED_FIELD = /^(\s*[A-Za-z_]+)\s(\d+\s*=\s*\{)/;
const KEY = /^([^{(]*[{(])[^,=]*,/;

/** Scopus writes two lines about the export above the first entry, and people write comments. */
export const isBibtex = (head: string): boolean => opensWith(ENTRY_START, head);

/** The parser takes whole documents, so it is given one entry at a time, after the abbreviations that it uses. */
export async function readBibtex(text: Text, reading: Reading): Promise<void> {
  const [{ plugins }] = await Promise.all([
    import('@citation-js/core'),
    import('@citation-js/plugin-bibtex'),
  ]);
  const readRecord = taggedRecordReader('BibTeX', reading);
  const abbreviations = new Map<string, string>();
  let lines: string[] = [];
  let kind = '';
  let size = 0;

  function parse(entry: string): BibtexEntry[] {
    const used = Array.from(
      entry.matchAll(/[=#]\s*([A-Za-z][\w:.-]*)/g),
      ([, name]) => abbreviations.get(name.toLowerCase()) ?? '',
    );
    try {
      return plugins.input.data(used.join('') + entry.replace(KEY, '$1key,'), '@biblatex/text');
    } catch (error) {
      const [problem] = messageOf(error).split(' at line', 1);
      throw reading.error(
        `This BibTeX entry is cut short or has a stray brace (${problem}). Mend or remove it.`,
      );
    }
  }

  function endEntry(): void {
    const entry = lines.join('\n');
    [lines, size] = [[], 0];
    if (kind === 'string') abbreviations.set(/[{(]\s*([^\s=]*)/.exec(entry)?.[1].toLowerCase() ?? '', entry);
    else if (kind && kind !== 'comment' && kind !== 'preamble') {
      for (const parsed of parse(entry)) {
        reading.records++;
        for (const name in parsed.properties) if (!FIELDS_READ.has(name)) reading.unread.add(name);
        const tags = tagsOfEntry(parsed);
        readRecord((tag) => tags[tag] ?? '');
      }
    }
  }

  await eachLine(text, reading, (line, number) => {
    const starts = ENTRY_START.exec(line)?.[1];
    if (starts) {
      endEntry();
      [kind, reading.line] = [starts.toLowerCase(), number];
    }
    reading.checkSize((size += line.length + 1));
    if (!/^\s*%[^{}]*$|^%/.test(line)) lines.push(line.replace(NUMBERED_FIELD, '$1$2'));
  });
  endEntry();
}

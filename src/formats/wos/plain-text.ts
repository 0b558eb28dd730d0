import { eachLine, type Text, UNTAGGED_LINES } from '../input/text.js';
import type { Reading } from '../reading.js';
import { wosRecordReader } from './record.js';
import { HEADERS } from './table.js';

/** Each line of these is an item. In other fields a new line only wraps the text. */
const LIST_TAGS = new Set(['AU', 'AF', 'C1']);
const TAG = /^\ufeff?([A-Z][A-Z0-9])(?:\s|$)/;

export const isWosPlainText = (head: string): boolean =>
  /^\s*(FN .*\s+(VR|PT) |PT [A-Z]\s+[A-Z][A-Z0-9] )/.test(head);

export async function readWosPlainText(text: Text, reading: Reading): Promise<void> {
  const readRecord = wosRecordReader(reading);
  const fields = new Map<string, string[]>();
  const field = (tag: string): string => fields.get(tag)?.join(LIST_TAGS.has(tag) ? '; ' : ' ') ?? '';
  let lines: string[] = [];
  let size = 0;
  let awaitsEndOfFile = false;

  await eachLine(text, reading, (line, number) => {
    reading.checkSize((size += line.length + 1));
    const tag = line.startsWith(' ') ? undefined : TAG.exec(line)?.[1];
    if (!tag) {
      const value = line.trim();
      if (value && !/^\s/.test(line)) reading.sink.tally(UNTAGGED_LINES);
      if (value) lines.push(value);
    } else if (tag === 'ER') {
      reading.records++;
      readRecord(field, fields.get('CR') ?? []);
      fields.clear();
      size = 0;
    } else if (fields.size === 0 && (tag === 'FN' || tag === 'VR' || tag === 'EF')) {
      awaitsEndOfFile = tag !== 'EF';
    } else {
      if (fields.size === 0) reading.line = number;
      if (fields.has(tag) && (tag === 'PT' || tag === 'UT'))
        throw reading.cutShort('this record has no end (ER)');
      if (!Object.hasOwn(HEADERS, tag) && tag !== 'PT') reading.unread.add(tag);
      fields.set(tag, (lines = [line.slice(3).trim()].filter(Boolean)));
    }
  });
  if (fields.size > 0) throw reading.cutShort('the record that starts here has no end (ER)');
  if (awaitsEndOfFile) throw reading.cutShort('its last line is not EF');
}

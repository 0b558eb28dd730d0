import type { Input } from './input/files.js';
import { eachJsonObject, isJson } from './input/json.js';
import { readDelimited } from './input/table.js';
import { textOf } from './input/text.js';
import { jsonLines } from './json-lines.js';
import type { Reading } from './reading.js';
import { isWosPlainText, readWosPlainText } from './wos/plain-text.js';
import { wosTable } from './wos/table.js';

/** Recognises a file by its content, reads it, and returns the name of its format. */
export async function readInput(input: Input, reading: Reading): Promise<string> {
  const text = textOf(input);
  if (isWosPlainText(text.head)) {
    await readWosPlainText(text, reading);
    return 'Web of Science plain text';
  }
  if (isJson(text.head)) {
    const read = jsonLines.reader(reading);
    await eachJsonObject(text, reading, (record) => {
      reading.records++;
      read(record);
    });
    return jsonLines.name;
  }
  const format = await readDelimited(text, [wosTable], reading);
  if (!format) throw reading.error('The format of this file is not recognised. See docs/formats.md.');
  return format;
}

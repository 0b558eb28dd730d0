import { isUtf8 } from 'node:buffer';
import { UserError } from '../../common/errors.js';
import type { Reading } from '../reading.js';
import type { Input } from './files.js';

export interface Text {
  /** Enough of the start to recognise the format. */
  head: string;
  chunks: AsyncIterable<string>;
}

export const LINE_END = /\r\n?|\n/;

export const UNTAGGED_LINES = 'lines with neither a tag nor an indent, read as part of the field before';

const ENCODING_MARKED_BY: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** UTF-8, or the UTF-16 that a byte order mark declares. Nothing is guessed: other bytes are refused. */
export function textOf(input: Input): Text {
  const encoding = ENCODING_MARKED_BY[input.head.toString('hex', 0, 2)] ?? 'utf-8';
  async function* chunks(): AsyncGenerator<string> {
    try {
      yield* encoding === 'utf-8' ? fromUtf8(input.chunks) : fromUtf16(input.chunks, encoding);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(
        `${input.path} is not valid ${encoding.toUpperCase()} text: it has another encoding, or is cut short. Save it as UTF-8.`,
      );
    }
  }
  return { head: new TextDecoder(encoding).decode(input.head), chunks: chunks() };
}

/** A streaming `TextDecoder` is several times slower than this. */
async function* fromUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  let isFirst = true;
  for await (const chunk of chunks) {
    const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    // The last character may go on in the next chunk, so it waits unless it is ASCII.
    const lead = bytes.subarray(-3).findLastIndex((byte) => byte >> 6 !== 0b10);
    const leadAt = Math.max(0, bytes.length - 3) + lead;
    const whole = lead >= 0 && bytes[leadAt] >= 0x80 ? bytes.subarray(0, leadAt) : bytes;
    rest = bytes.subarray(whole.length);
    const text = checkedUtf8(whole);
    yield isFirst && text.startsWith('\ufeff') ? text.slice(1) : text;
    isFirst &&= !text;
  }
  yield checkedUtf8(rest).replace(isFirst ? '\ufeff' : '', '');
}

function checkedUtf8(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw new TypeError('The bytes are not UTF-8.');
  return bytes.toString();
}

async function* fromUtf16(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  decoder.decode();
}

const LONGEST_PREAMBLE = 12;

/** Whether a line like `first` comes after only comments and a few notes, none of which could be a table's header. */
export function opensWith(first: RegExp, head: string): boolean {
  const lines = head.split(LINE_END).filter((line) => /^\s*[^\s%]/.test(line));
  const at = lines.slice(0, LONGEST_PREAMBLE).findIndex((line) => first.test(line));
  return at >= 0 && lines.slice(0, at).every((line) => /^[\w ]+: |^[^\t",]*$/.test(line));
}

/** The text in pieces that end where a line does, except the last. */
export async function* wholeLines(text: Text, reading: Reading): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of text.chunks) {
    // A closing return may be the first half of a line end.
    const end = chunk.lastIndexOf('\n') + 1 || chunk.slice(0, -1).lastIndexOf('\r') + 1;
    if (end > 0) yield rest + chunk.slice(0, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
    reading.checkSize(rest.length);
  }
  if (rest) yield rest;
}

/** Calls `visit` with each line and its number. Only the last line can lack an end. */
export async function eachLine(
  text: Text,
  reading: Reading,
  visit: (line: string, number: number, ended: boolean) => void,
): Promise<void> {
  let number = 0;
  let rest = '';
  let afterReturn = false;
  for await (const whole of text.chunks) {
    const chunk: string = afterReturn && whole.startsWith('\n') ? whole.slice(1) : whole;
    if (whole) afterReturn = chunk.endsWith('\r');
    const lines = chunk.split(chunk.includes('\r') ? LINE_END : '\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) visit(line, ++number, true);
    reading.checkSize(rest.length);
  }
  if (rest) visit(rest, number + 1, false);
}

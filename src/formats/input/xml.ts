import { LARGEST_RECORD, type Reading } from '../reading.js';
import type { Text } from './text.js';
import {
  endTagAt,
  MalformedXml,
  parseElement,
  type Shape,
  UnknownEntity,
  type XmlElement,
} from './xml-element.js';

export const rootName = (head: string): string | undefined =>
  /^\s*</.test(head) ? /<(?:!DOCTYPE\s+)?([A-Za-z][\w:.-]*)/.exec(head)?.[1] : undefined;

export function descendants(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  let found = parent ? [parent] : [];
  for (const name of path) {
    const parents = found;
    found = [];
    for (const { children } of parents)
      for (const child of children) if (child.name === name) found.push(child);
  }
  return found;
}

function childNamed({ children }: XmlElement, name: string): XmlElement | undefined {
  for (const child of children) if (child.name === name) return child;
  return undefined;
}

export function descendant(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  for (const name of path) parent &&= childNamed(parent, name);
  return parent;
}

export const textAt = (parent: XmlElement | undefined, ...path: string[]): string | undefined =>
  descendant(parent, ...path)?.text || undefined;

/** A comment, an instruction, a document type, or a tag with its slash and name. */
const MARKUP = /<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>|<(\/?)([^\s!?/<>]+)[^<>]*>/sy;

/** Visits each element that `records` names, holding one at a time. */
export async function eachXmlRecord(
  text: Text,
  records: Shape,
  reading: Reading,
  visit: (record: XmlElement) => void,
): Promise<void> {
  /** The elements around the records. */
  const open: string[] = [];
  let held = '';
  let line = 1;

  function advance(from: number, to: number): number {
    for (let at = held.indexOf('\n', from); at >= 0 && at < to; at = held.indexOf('\n', at + 1)) line++;
    reading.line = line;
    return to;
  }

  /** Takes the record or other markup at `start`, and returns its end, or -1 if that is yet to come. */
  function take(start: number): number {
    MARKUP.lastIndex = start;
    const [markup, slash, name] = MARKUP.exec(held) ?? [];
    if (!markup) return -1;
    const end = start + markup.length;
    if (!name || markup.endsWith('/>')) return end;
    if (slash && open.pop() !== name) throw new MalformedXml(`</${name}> closes nothing`);
    if (slash) return end;
    if (!Object.hasOwn(records, name)) {
      open.push(name);
      return end;
    }
    const endTag = endTagAt(held, name, end);
    const recordEnd = endTag < 0 ? -1 : held.indexOf('>', endTag);
    const record = recordEnd < 0 ? undefined : parseElement(held.slice(start, recordEnd + 1), records);
    if (record) visit(record);
    return recordEnd;
  }

  function takeAll(): void {
    let at = 0;
    for (let start; (start = held.indexOf('<', at)) >= 0;) {
      at = advance(at, start);
      const end = take(start);
      if (end < 0) break;
      at = advance(start, end);
    }
    held = held.slice(at);
  }

  try {
    let triedLength = 0;
    for await (const chunk of text.chunks) {
      held += chunk;
      // A long record is searched again only when it has doubled.
      if (held.length < 2 * triedLength && held.length <= LARGEST_RECORD) continue;
      takeAll();
      reading.checkSize((triedLength = held.length));
    }
    takeAll();
  } catch (error) {
    if (error instanceof UnknownEntity)
      throw reading.error(
        'This record uses an XML entity, which is never fetched or expanded. Write the text itself.',
      );
    if (error instanceof MalformedXml)
      throw reading.error(`This is not well-formed XML (${error.message}). Download it again.`);
    throw error;
  }
  if (held.includes('<')) throw reading.cutShort('the element that starts here is not closed');
  if (open.length > 0) throw reading.cutShort(`<${open[open.length - 1]}> is not closed`);
}

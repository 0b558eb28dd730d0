import { SaxesParser } from 'saxes';
import type { Reading } from '../reading.js';
import type { Text } from './text.js';

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  /** Held only by the elements that a `Shape` marks as text, with that of any markup inside them. */
  text: string;
}

/** The elements to keep, by name. Everything else is passed over as it streams by. */
export interface Shape {
  [name: string]: Shape | 'text' | undefined;
}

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

export function descendant(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  for (const name of path) parent = parent?.children.find((child) => child.name === name);
  return parent;
}

export const textAt = (parent: XmlElement | undefined, ...path: string[]): string | undefined =>
  descendant(parent, ...path)?.text || undefined;

/** Visits each element that `records` names. No DTD is read, so no entity is ever fetched or expanded. */
export async function eachXmlRecord(
  text: Text,
  records: Shape,
  reading: Reading,
  visit: (record: XmlElement) => void,
): Promise<void> {
  const parser = new SaxesParser();
  const open: { element: XmlElement; shape: Shape | 'text' }[] = [];
  let ignoredDepth = 0;
  let lastBoundary = 0;
  let hasEnded = false;
  const addText = (piece: string): void => {
    const parent = open.at(-1);
    if (parent?.shape === 'text') parent.element.text += piece;
  };

  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1);
    const within = parent?.shape ?? records;
    const shape = ignoredDepth === 0 && within !== 'text' && Object.hasOwn(within, name) && within[name];
    if (shape) {
      const element = { name, attributes, children: [], text: '' };
      if (parent) parent.element.children.push(element);
      else reading.line = parser.line;
      open.push({ element, shape });
      // Without a listener the parser skips over text, which is most of a file.
      if (shape === 'text') parser.on('text', addText);
    } else if (parent) ignoredDepth++;
  });
  parser.on('closetag', () => {
    if (ignoredDepth > 0) return void ignoredDepth--;
    const closed = open.pop();
    if (closed?.shape === 'text') {
      parser.off('text');
      closed.element.text = closed.element.text.replace(/\s{2,}|[\n\t]/g, ' ').trim();
    }
    if (open.length > 0) return;
    lastBoundary = parser.position;
    if (closed) visit(closed.element);
  });
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const problem = message.replace(/^\d+:\d+: |\.$/g, '');
    reading.line = parser.line;
    if (hasEnded) throw reading.cutShort(problem);
    throw reading.error(
      problem === 'undefined entity'
        ? 'This line uses an XML entity, which is never fetched or expanded. Write the text itself.'
        : `This is not well-formed XML (${problem}). Download it again, one document to a file.`,
    );
  });

  let written = 0;
  for await (const chunk of text.chunks) {
    parser.write(written === 0 ? chunk.trimStart() : chunk);
    reading.checkSize((written += chunk.length) - lastBoundary);
  }
  hasEnded = true;
  parser.close();
}

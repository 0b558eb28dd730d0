// A general parser (saxes) visits every character, and was too slow for PubMed (see bench/readers.ts).
// This one leaps over the elements that are not wanted. It reads no DTD, so no entity is ever fetched or expanded.

export interface XmlElement {
  name: string;
  /** As they stand in the tag. See `attributeOf`. */
  attributes: string;
  children: XmlElement[];
  /** Held only by the elements that a `Shape` marks as text, with that of any markup inside them. */
  text: string;
}

/** The elements to keep, by name. */
export interface Shape {
  [name: string]: Shape | 'text' | undefined;
}

export class MalformedXml extends Error {}
export class UnknownEntity extends Error {}

const [SLASH, GREATER, QUOTE, APOSTROPHE, SPACE] = Buffer.from('/>"\' ');
const NO_CHILDREN: XmlElement[] = [];
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const NOT_ELEMENTS = /<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(.*?)\]\]>/gs;

function character(_: string, name: string | undefined): string {
  if (name === undefined) throw new MalformedXml('a bare &');
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN;
  const known = code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : ENTITIES.get(name);
  if (known === undefined) throw new UnknownEntity();
  return known;
}

function plainText(content: string): string {
  if (!/[<&\n\t\r]| {2}/.test(content)) return content.trim();
  const bare = content.includes('<') ? content.replace(/<(?:[^<>"]|"[^"<]*")*>/g, '') : content;
  if (bare.includes('<')) throw new MalformedXml('a bare <');
  const text = bare.includes('&') ? bare.replace(/&(?:([#\w.:-]+);)?/g, character) : bare;
  return text.replace(/\s{2,}|[\n\t]/g, ' ').trim();
}

const endsName = (code: number): boolean => !(code > SPACE) || code === SLASH || code === GREATER;

/** Where the end tag of `name` starts, at or after `from`, or -1. */
export function endTagAt(xml: string, name: string, from: number): number {
  const tag = `</${name}`;
  let at = xml.indexOf(tag, from);
  while (at >= 0 && !endsName(xml.charCodeAt(at + tag.length))) at = xml.indexOf(tag, at + 1);
  return at;
}

/** Where the tag that is open at `from` ends. An attribute's value may hold ">". */
function tagEndAt(xml: string, from: number): number {
  for (let at = from; at < xml.length; at++) {
    const code = xml.charCodeAt(at);
    if (code === GREATER) return at;
    if (code === QUOTE || code === APOSTROPHE) at = xml.indexOf(xml[at], at + 1);
    if (at < 0) break;
  }
  throw new MalformedXml('a tag is not closed');
}

interface Wanted {
  name: string;
  /** Null for an element that holds text. */
  children: Wanted[] | null;
}

const compiled = new WeakMap<Shape, Wanted[]>();

/** A shape as a list, against which a tag is matched without making a string of its name. */
function wantedIn(shape: Shape): Wanted[] {
  let list = compiled.get(shape);
  if (list) return list;
  compiled.set(shape, (list = []));
  for (const [name, inner] of Object.entries(shape))
    if (inner) list.push({ name, children: inner === 'text' ? null : wantedIn(inner) });
  return list;
}

class ElementParser {
  private at = 0;

  constructor(private readonly xml: string) {}

  /** Reads the element whose start tag is next. One that is not `within` is passed over. */
  element(within: Wanted[]): XmlElement | undefined {
    const { xml } = this;
    const nameStart = this.at + 1;
    let nameEnd = nameStart;
    while (!endsName(xml.charCodeAt(nameEnd))) nameEnd++;
    const tagEnd = tagEndAt(xml, nameEnd);
    const isEmpty = xml.charCodeAt(tagEnd - 1) === SLASH;
    this.at = tagEnd + 1;
    for (const { name, children } of within) {
      if (name.length !== nameEnd - nameStart || !xml.startsWith(name, nameStart)) continue;
      const element: XmlElement = {
        name,
        attributes: xml.slice(nameEnd, tagEnd),
        children: NO_CHILDREN,
        text: '',
      };
      if (isEmpty) return element;
      if (children) element.children = this.children(name, children);
      else element.text = plainText(xml.slice(tagEnd + 1, this.leapOver(nameStart, nameEnd)));
      return element;
    }
    if (!isEmpty) this.leapOver(nameStart, nameEnd);
    return undefined;
  }

  private children(name: string, wanted: Wanted[]): XmlElement[] {
    const { xml } = this;
    const children: XmlElement[] = [];
    while ((this.at = xml.indexOf('<', this.at)) >= 0 && xml.charCodeAt(this.at + 1) !== SLASH) {
      const child = this.element(wanted);
      if (child) children.push(child);
    }
    const nameEnd = this.at + 2 + name.length;
    if (this.at < 0 || !xml.startsWith(name, this.at + 2) || !endsName(xml.charCodeAt(nameEnd)))
      throw new MalformedXml(`<${name}> is not closed`);
    this.at = nameEnd;
    return children;
  }

  /** Goes past the end tag of the element with this name, which may hold others of that name. Returns its start. */
  private leapOver(nameStart: number, nameEnd: number): number {
    const { xml } = this;
    const length = nameEnd - nameStart;
    let end = xml.indexOf('<', this.at);
    // Most elements hold no other, and an end tag of the same length is then their own.
    if (xml.charCodeAt(end + 1) === SLASH && xml.charCodeAt(end + 2 + length) === GREATER) {
      this.at = end + 2 + length;
      return end;
    }
    const name = xml.slice(nameStart, nameEnd);
    for (let depth = 1; depth > 0; depth--) {
      end = endTagAt(xml, name, this.at);
      if (end < 0) throw new MalformedXml(`<${name}> is not closed`);
      depth += startTagCount(xml.slice(this.at, end), name);
      this.at = end + 2 + length;
    }
    return end;
  }
}

function startTagCount(xml: string, name: string): number {
  const tag = `<${name}`;
  let count = 0;
  for (let at = xml.indexOf(tag); at >= 0; at = xml.indexOf(tag, at + 1))
    if (endsName(xml.charCodeAt(at + tag.length)) && xml.charCodeAt(tagEndAt(xml, at) - 1) !== SLASH) count++;
  return count;
}

const escaped = (text = ''): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Parses the text of one element, if `within` names it. */
export function parseElement(xml: string, within: Shape): XmlElement | undefined {
  const plain = /<[!?]/.test(xml) ? xml.replace(NOT_ELEMENTS, (_, data?: string) => escaped(data)) : xml;
  return new ElementParser(plain).element(wantedIn(within));
}

const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export function attributeOf({ attributes }: XmlElement, name: string): string | undefined {
  const at = attributes.indexOf(name);
  if (at < 0) return undefined;
  const valueAt = at + name.length + 2;
  // Most elements have one attribute, written plainly.
  if (at === 1 && attributes.startsWith('="', valueAt - 2))
    return attributes.slice(valueAt, attributes.indexOf('"', valueAt));
  ATTRIBUTE.lastIndex = 0;
  for (let found; (found = ATTRIBUTE.exec(attributes));) if (found[1] === name) return found[2] ?? found[3];
  return undefined;
}

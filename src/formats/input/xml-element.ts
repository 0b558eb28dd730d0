// A general parser visits every character, and reads PubMed at under half this speed (see bench/readers.ts).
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

class ElementParser {
  private at = 0;

  constructor(private readonly xml: string) {}

  /** Reads the element whose start tag is next. One that `within` does not name is passed over. */
  element(within: Shape): XmlElement | undefined {
    const { xml } = this;
    let nameEnd = this.at + 1;
    while (!endsName(xml.charCodeAt(nameEnd))) nameEnd++;
    const name = xml.slice(this.at + 1, nameEnd);
    const tagEnd = tagEndAt(xml, nameEnd);
    const isEmpty = xml.charCodeAt(tagEnd - 1) === SLASH;
    const shape = Object.hasOwn(within, name) ? within[name] : undefined;
    this.at = tagEnd + 1;
    if (!shape) return isEmpty ? undefined : void this.content(name);
    const element: XmlElement = { name, attributes: xml.slice(nameEnd, tagEnd), children: [], text: '' };
    if (isEmpty) return element;
    if (shape === 'text') element.text = plainText(this.content(name));
    else this.addChildren(element, shape);
    return element;
  }

  private addChildren({ name, children }: XmlElement, shape: Shape): void {
    const { xml } = this;
    while ((this.at = xml.indexOf('<', this.at)) >= 0 && xml.charCodeAt(this.at + 1) !== SLASH) {
      const child = this.element(shape);
      if (child) children.push(child);
    }
    const nameEnd = this.at + 2 + name.length;
    if (this.at < 0 || !xml.startsWith(name, this.at + 2) || !endsName(xml.charCodeAt(nameEnd)))
      throw new MalformedXml(`<${name}> is not closed`);
    this.at = nameEnd;
  }

  /** All up to the element's end tag. It may hold elements of its own name. */
  private content(name: string): string {
    const { xml } = this;
    const start = this.at;
    let end = start;
    for (let depth = 1; depth > 0; depth--) {
      end = endTagAt(xml, name, this.at);
      if (end < 0) throw new MalformedXml(`<${name}> is not closed`);
      if (xml.indexOf('<', this.at) < end) depth += startTagCount(xml.slice(this.at, end), name);
      this.at = end + 2 + name.length;
    }
    return xml.slice(start, end);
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
  return new ElementParser(plain).element(within);
}

const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export function attributeOf({ attributes }: XmlElement, name: string): string | undefined {
  if (!attributes.includes(name)) return undefined;
  ATTRIBUTE.lastIndex = 0;
  for (let found; (found = ATTRIBUTE.exec(attributes));) if (found[1] === name) return found[2] ?? found[3];
  return undefined;
}

import { closeSync, openSync, writeFileSync } from 'node:fs';
import { ITEM_SEPARATOR, type Property, type ValueSink } from '../property.js';

const [NEWLINE, RETURN, SPACE, QUOTE, COMMA, MINUS, ZERO, SEPARATOR] = Buffer.from(
  `\n\r ",-0${ITEM_SEPARATOR}`,
);
const BUFFER_BYTES = 1 << 20;
/** Room for a number, and for the marks that are written without asking for room. */
const MARGIN = 64;

/** A file for the bulk importer, written straight from the columns' bytes. */
export class CsvFile implements ValueSink {
  /** Whether a value holds a line break, for which the importer must read the file in a slower way. */
  isMultiline = false;
  longestRowBytes = 0;
  private readonly descriptor: number;
  private buffer = Buffer.allocUnsafeSlow(BUFFER_BYTES);
  private length = 0;
  /** Negative if the row began before the last flush. */
  private rowStart = 0;
  private valueCount = 0;
  private isList = false;

  constructor(path: string, keys: string[], properties: Property[]) {
    this.descriptor = openSync(path, 'w');
    const typed = properties.map(({ name, type, isList }) => `${name}:${type}${isList ? '[]' : ''}`);
    writeFileSync(this.descriptor, `${[...keys, ...typed].join(',')}\n`);
  }

  node(node: number): void {
    this.digits(node);
  }

  link(start: number, end: number): void {
    this.digits(start);
    this.buffer[this.length++] = COMMA;
    this.digits(end);
  }

  field(property: Property, index: number, at: number): void {
    this.buffer[this.length++] = COMMA;
    this.valueCount = 0;
    this.isList = property.isList;
    property.write(this, index, at);
    if (this.valueCount > 0 && property.type === 'string') this.buffer[this.length++] = QUOTE;
  }

  endRow(): void {
    this.buffer[this.length++] = NEWLINE;
    this.longestRowBytes = Math.max(this.longestRowBytes, this.length - this.rowStart);
    this.rowStart = this.length;
  }

  integer(value: number): void {
    if (this.valueCount++ > 0) this.buffer[this.length++] = SEPARATOR;
    if (value < 0) this.buffer[this.length++] = MINUS;
    this.digits(Math.abs(value));
  }

  text(bytes: Buffer, start: number, end: number): void {
    this.reserve(2 * (end - start));
    const { buffer } = this;
    let { length } = this;
    buffer[length++] = this.valueCount++ > 0 ? SEPARATOR : QUOTE;
    for (let at = start; at < end; at++) {
      const byte = (buffer[length++] = bytes[at]);
      if (byte > QUOTE || byte === SPACE) continue;
      if (byte === QUOTE) buffer[length++] = QUOTE;
      else if (byte === NEWLINE || byte === RETURN) this.isMultiline = true;
      else if (byte === SEPARATOR && this.isList) buffer[length - 1] = SPACE;
    }
    this.length = length;
  }

  close(): void {
    try {
      this.flush();
    } finally {
      closeSync(this.descriptor);
    }
  }

  /** For a value below 2³². */
  private digits(value: number): void {
    this.reserve(0);
    const { buffer } = this;
    let at = this.length + 1;
    for (let power = 10; power <= value; power *= 10) at++;
    this.length = at;
    let rest = value >>> 0;
    do {
      const tens = (rest / 10) >>> 0;
      buffer[--at] = ZERO + rest - 10 * tens;
      rest = tens;
    } while (rest > 0);
  }

  private reserve(bytes: number): void {
    if (this.length + bytes + MARGIN <= this.buffer.length) return;
    this.flush();
    if (bytes + MARGIN > this.buffer.length) this.buffer = Buffer.allocUnsafeSlow(bytes + MARGIN);
  }

  private flush(): void {
    writeFileSync(this.descriptor, this.buffer.subarray(0, this.length));
    this.rowStart -= this.length;
    this.length = 0;
  }
}

import { messageOf } from '../../common/errors.js';
import type { Reading } from '../reading.js';
import { distinct, parseCount } from '../values.js';
import type { Text } from './text.js';

export type JsonObject = Record<string, unknown>;

export interface JsonFormat {
  name: string;
  recognises(first: JsonObject, reading: Reading): boolean;
  reader(reading: Reading): (record: JsonObject) => void;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// Other people's JSON is read through these, so a field of an unexpected type counts as absent.
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const objectsOf = (value: unknown): JsonObject[] => listOf(value).filter(isObject);
export const stringOf = (value: unknown): string | undefined =>
  (typeof value === 'string' && value) || undefined;
/** A list's strings, or a lone string. */
export const stringsOf = (value: unknown): string[] => distinct([value].flat().map(stringOf));
/** The distinct strings that a list's objects have under `key`. */
export const stringsUnder = (list: unknown, key: string): string[] =>
  distinct(objectsOf(list).map((item) => stringOf(item[key])));
/** An id, a volume or a page, which some write as a number. */
export const idOf = (value: unknown): string | undefined =>
  typeof value === 'number' || typeof value === 'bigint' ? String(value) : stringOf(value);
export const numberOf = (value: unknown): number | undefined => {
  if (typeof value === 'number') return value >= 0 && value === (value | 0) ? value : undefined;
  return typeof value === 'string' || typeof value === 'bigint' ? parseCount(String(value)) : undefined;
};

export const isJson = (head: string): boolean => /^\s*(\[\s*(?:null,\s*)*)?(\{\s*["}]|\]\s*$)/.test(head);

const [QUOTE, BACKSLASH, OPEN, CLOSE, NEWLINE, SPACE, COMMA] = Buffer.from('"\\{}\n ,');

/**
 * Visits each outermost object of JSON Lines, of an array, or of an indented document. Only their bounds are found
 * here, for line numbers and the size limit; `JSON.parse` reads them, far faster than a streaming parser would.
 */
export async function eachJsonObject(
  text: Text,
  reading: Reading,
  visit: (value: JsonObject) => void,
): Promise<void> {
  let line = 1;
  let depth = 0;
  let openLists = 0;
  let inString = false;
  let escaped = false;
  let held = '';
  let isOnePerLine = true;

  function betweenObjects(character: string): void {
    if (character === '[') openLists++;
    else if (character === ']' && openLists > 0) openLists--;
    // A batch from an API has a null for each id that it lacks.
    else if (!(openLists > 0 ? /[\s,nul]/ : /[\s,]/).test(character)) {
      reading.line = line;
      throw reading.error(
        `Expected a JSON object, but found ${JSON.stringify(character)}. Mend or remove the line.`,
      );
    }
  }

  /** Most files have an object on each line, which needs no scan. Returns where it ends, or -1. */
  function visitLine(chunk: string, start: number, lineEnd: number): number {
    let end = lineEnd - 1;
    while (chunk.charCodeAt(end) <= SPACE || chunk.charCodeAt(end) === COMMA) end--;
    if (chunk.charCodeAt(end) !== CLOSE) return -1;
    const value = parseObject(chunk.slice(start, end + 1));
    isOnePerLine = value !== undefined;
    if (value) visit(value);
    return value ? end : -1;
  }

  function scan(chunk: string): void {
    const lastLineEnd = chunk.lastIndexOf('\n');
    let lineEnd = -1;
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === NEWLINE) {
        if (inString)
          throw reading.error('This record is not valid JSON: a quote is left open. Mend or remove it.');
        line++;
      } else if (inString) {
        if (escaped) escaped = false;
        else if (code === BACKSLASH) escaped = true;
        else if (code === QUOTE) inString = false;
      } else if (code === OPEN) {
        if (depth++ > 0) continue;
        start = at;
        reading.line = line;
        if (!isOnePerLine || at < lineEnd || at > lastLineEnd) continue;
        lineEnd = chunk.indexOf('\n', at);
        const end = visitLine(chunk, at, lineEnd);
        if (end < 0) continue;
        at = end;
        depth = 0;
      } else if (depth === 0) betweenObjects(chunk[at]);
      else if (code === QUOTE) inString = true;
      else if (code === CLOSE && --depth === 0) {
        visit(parse(held + chunk.slice(start, at + 1), reading));
        held = '';
      }
    }
    if (depth > 0) reading.checkSize((held += chunk.slice(start)).length);
  }

  for await (const chunk of text.chunks) scan(chunk);
  if (depth > 0) throw reading.cutShort('the JSON object that starts here is never closed');
  if (openLists > 0) throw reading.cutShort('its JSON array is never closed');
}

export function parseObject(json: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function parse(json: string, reading: Reading): JsonObject {
  try {
    return JSON.parse(json) as JsonObject;
  } catch (error) {
    throw reading.error(`This record is not valid JSON (${messageOf(error)}). Mend or remove it.`);
  }
}

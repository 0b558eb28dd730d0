import { messageOf } from '../../common/errors.js';
import type { Reading } from '../reading.js';
import { parseCount } from '../values.js';
import type { Text } from './text.js';

export type JsonObject = Record<string, unknown>;

export interface JsonFormat {
  name: string;
  recognises(first: JsonObject): boolean;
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
export const numberOf = (value: unknown): number | undefined =>
  typeof value === 'number' || typeof value === 'string' ? parseCount(String(value)) : undefined;

export const isJson = (head: string): boolean => /^\s*(\[\s*)?(\{\s*["}]|\]\s*$)/.test(head);

const [QUOTE, BACKSLASH, OPEN, CLOSE, NEWLINE] = Buffer.from('"\\{}\n');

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

  function betweenObjects(character: string): void {
    if (character === '[') openLists++;
    else if (character === ']' && openLists > 0) openLists--;
    else if (!/[\s,]/.test(character)) {
      reading.line = line;
      throw reading.error(
        `Expected a JSON object, but found ${JSON.stringify(character)}. Mend or remove the line.`,
      );
    }
  }

  function scan(chunk: string): void {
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
        if (depth++ === 0) [start, reading.line] = [at, line];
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

function parse(json: string, reading: Reading): JsonObject {
  try {
    return JSON.parse(json) as JsonObject;
  } catch (error) {
    throw reading.error(`This record is not valid JSON (${messageOf(error)}). Mend or remove it.`);
  }
}
